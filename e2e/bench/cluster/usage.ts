// What a process has used, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

/** Linux counts processor time in hundredths of a second. */
const MS_PER_JIFFY = 10;

function statOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  // Its own time and that of the children that have ended, in user and in kernel mode.
  const jiffies = fields.slice(11, 15).reduce((sum, each) => sum + Number(each), 0);
  return { parent: Number(fields[1]), cpuMs: jiffies * MS_PER_JIFFY };
}

export const cpuMsOf = (pid) => statOf(pid).cpuMs;

/** PostgreSQL has a process for each connection. */
export function cpuMsWithChildren(pid) {
  let total = cpuMsOf(pid);
  for (const other of readdirSync('/proc').filter(Number)) {
    try {
      const { parent, cpuMs } = statOf(other);
      if (parent === pid) total += cpuMs;
    } catch {
      // It ended after the listing.
    }
  }
  return total;
}

export const residentKbOf = (pid) =>
  Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
