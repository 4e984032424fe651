import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export const HAS_GROUPS = process.platform !== 'win32';

export const STATUS_AFTER_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

const pendingKills = new Set<() => void>();
process.on('exit', () => pendingKills.forEach((kill) => kill()));

/** Being killed by a signal skips the exit handlers, which would let a bot outlive us briefly. */
export function exitOnSignals(): void {
  for (const [signal, status] of Object.entries(STATUS_AFTER_SIGNAL)) {
    process.once(signal, () => process.exit(status));
  }
}

export function killQuietly(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** A wrapper such as `timeout` starts a group of its own, but stays in its parent's session. */
function groupsInSession(leader: number): number[] {
  if (process.platform !== 'linux') return [];
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
        const [, , group, session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return Number(session) === leader ? [Number(group)] : [];
      } catch {
        return [];
      }
    });
}

/** Kills the group once its stdin closes, which happens even if this process gets SIGKILL. */
const startWatchdog = (leader: number): ReturnType<typeof spawn> =>
  spawn('/bin/sh', ['-c', `read -r _; kill -s KILL -- -${leader}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  }).on('error', () => undefined);

/** Kills a process group when this process ends. Returns a function that kills it sooner. */
export function guardGroup(leader: number): () => void {
  const watchdog = HAS_GROUPS ? startWatchdog(leader) : undefined;
  const kill = (): void => {
    // Only once, since the id may be reused by another process.
    if (!pendingKills.delete(kill)) return;
    killQuietly(HAS_GROUPS ? -leader : leader);
    for (const group of groupsInSession(leader)) killQuietly(-group);
    watchdog?.kill('SIGKILL');
  };
  pendingKills.add(kill);
  return kill;
}
