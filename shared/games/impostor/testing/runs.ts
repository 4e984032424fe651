export const RUN = `Skiff 2 3
Ada Red Cap 2 (9,9) (1,1) Rotator
Ben Blue None 1 (2,0) Decoder
Cy Lime Fez 3 (0,9) (2,1) (-4,0) Invertor
Zed Black Hood 1 (0,0) Impostor
3
2 12_-5_30 4 1 2 3 4
1 0 3 7 8 9
1 1_1 1 5
`;
