export const describeRules = (): string => '';
