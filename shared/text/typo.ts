/** Equal, or apart by one letter added, dropped or changed, or by two neighbours swapped. */
export function isWithinOneTypo(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same += 1;
  const restsMatch = (skipA: number, skipB: number): boolean =>
    a.slice(same + skipA) === b.slice(same + skipB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}
