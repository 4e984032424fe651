import { MAX_MEMBERS } from '../../../../shared/protocol/limits.ts';
import type { RosterImport } from '../../../../shared/protocol/season.ts';
import { LookAlikeMap } from '../../../../shared/text/look-alikes.ts';
import { message, type Message } from '../../../../shared/text/message.ts';
import { quote } from '../../../../shared/text/quote.ts';
import { requestError } from '../../../lib/request-error.ts';
import { isDeletedMember, type MemberRecord } from '../../../store/season-record.ts';
import { problemWith } from './field-problems.ts';
import { cleanCell, type RosterRow } from './lines.ts';

export type Plan = Omit<RosterImport, 'encoding'>;

interface Skip {
  cause: Plan['skipped'][number]['cause'];
  reason: Message;
}

/** A member, or someone whom an earlier row adds. */
interface Person {
  member?: MemberRecord;
  /** The first row that names them. */
  row?: number;
}

export const teamKey = (team: string): string => cleanCell(team).replaceAll(' ', '').toLowerCase();

class Planner {
  readonly plan: Plan = { added: [], updated: [], skipped: [] };
  private readonly byId = new Map<string, Person>();
  private readonly byName = new LookAlikeMap<Person>();
  private readonly byFormerName = new LookAlikeMap<Person>();
  private readonly teams = new Map<string, string>();

  constructor(members: MemberRecord[]) {
    for (const member of members) {
      const person = { member };
      for (const id of [member.id, ...member.mergedIds]) this.byId.set(id, person);
      if (member.team) this.spellTeam(member.team);
      if (isDeletedMember(member)) continue;
      this.byName.add(cleanCell(member.name), person);
      for (const name of member.formerNames) this.byFormerName.add(cleanCell(name), person);
    }
  }

  /** Adds or updates the row's person, or else says why not. */
  take(row: RosterRow): Skip | undefined {
    const identified = this.byId.get(row.memberId ?? '');
    if (identified?.member && isDeletedMember(identified.member)) {
      return {
        cause: 'member',
        reason: message('roster.memberDeleted', 'This member has deleted their data.'),
      };
    }
    if (!row.name && !identified)
      return { cause: 'invalid', reason: message('roster.noName', 'This row has no name.') };
    const problem = problemWith('name', row.name) ?? problemWith('team', row.team);
    if (problem) return { cause: 'invalid', reason: problem };

    const person = identified ?? this.byName.get(row.name) ?? this.byFormerName.get(row.name);
    if (!person) {
      this.add(row);
      return undefined;
    }
    if (person.row === undefined) return person.member && this.update(row, person, person.member);
    return {
      cause: 'repeated',
      reason: message(
        'roster.repeated',
        'Row {row} has this person too. If they are two people, give them different names.',
        { row: person.row },
      ),
    };
  }

  private add({ row, name, team }: RosterRow): void {
    this.byName.add(name, { row });
    this.plan.added.push({ row, memberId: null, name, team: team ? this.spellTeam(team) : null });
  }

  private update(row: RosterRow, person: Person, member: MemberRecord): Skip | undefined {
    const isSpelledSo = !row.name || row.name === cleanCell(member.name);
    // The id of a merged member comes with the name that the merge gave up.
    const isRenamed = row.memberId === member.id && !isSpelledSo;
    const name = isRenamed ? row.name : member.name;
    if (isRenamed && (this.byName.get(name) ?? person) !== person) {
      return {
        cause: 'invalid',
        reason: message('roster.nameTaken', 'Another member has this name.'),
      };
    }
    person.row = row.row;
    if (isRenamed) this.byName.add(name, person);
    const team =
      row.team && teamKey(row.team) !== teamKey(member.team ?? '')
        ? this.spellTeam(row.team)
        : member.team;
    if (!isRenamed && team === member.team) {
      const reason = isSpelledSo
        ? message('roster.alreadyMember', 'Already a member.')
        : message('roster.alreadyMemberAs', 'Already a member, as {name}.', { name: quote(name) });
      return { cause: 'member', reason };
    }
    const before = { name: member.name, team: member.team };
    this.plan.updated.push({ row: row.row, memberId: member.id, name, team, before });
    return undefined;
  }

  /** A team keeps the spelling that it had first. */
  private spellTeam(team: string): string {
    const spelling = this.teams.get(teamKey(team)) ?? team;
    this.teams.set(teamKey(team), spelling);
    return spelling;
  }
}

/** Says what importing these rows would do. Each row is added, updated or skipped. */
export function planImport(members: MemberRecord[], rows: RosterRow[]): Plan {
  const planner = new Planner(members);
  const { plan } = planner;
  for (const row of rows) {
    const skip = planner.take(row);
    if (!skip) continue;
    const { message: reason, ...wording } = skip.reason;
    plan.skipped.push({ row: row.row, name: row.name, cause: skip.cause, reason, ...wording });
  }
  const total = members.length + plan.added.length;
  if (plan.added.length > 0 && total > MAX_MEMBERS) {
    throw requestError(
      'ERR_TOO_LARGE',
      message(
        'roster.tooManyMembers',
        'the season would have {total} members, and it holds at most {max}; shorten the list, or remove members first',
        { total, max: MAX_MEMBERS },
      ),
    );
  }
  return plan;
}
