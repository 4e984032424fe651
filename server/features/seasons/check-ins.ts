import { randomInt } from 'node:crypto';
import type { Player } from '../../../shared/protocol/http.ts';
import { MAX_MEMBERS } from '../../../shared/protocol/limits.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { Member, Membership } from '../../../shared/protocol/season.ts';
import { message } from '../../../shared/text/message.ts';
import { requestError, RequestError } from '../../lib/request-error.ts';
import { normaliseCode } from '../../lib/secrets.ts';
import {
  memberPlayedBy,
  type CheckInRequest,
  type MemberRecord,
  type SeasonRecord,
} from '../../store/season-record.ts';
import type { Players } from '../players/index.ts';
import type { Tournaments } from '../tournaments/index.ts';
import { linkPlayer, requireLinkable, requireMember } from './members.ts';
import { requireUnclosed, type SeasonRecords } from './season-records.ts';

export interface CheckInsDependencies {
  players: Players;
  tournaments: Tournaments;
}

const requestOf = ({ requests }: SeasonRecord, playerId: string): CheckInRequest | undefined =>
  requests.find((each) => each.playerId === playerId);

function requireCardHolder({ members }: SeasonRecord, typed: string): MemberRecord {
  const code = normaliseCode(typed);
  const member = members.find(({ card }) => card && normaliseCode(card) === code);
  if (member) return member;
  throw requestError(
    'ERR_FORBIDDEN',
    message(
      'season.wrongCard',
      'this code is mistyped, replaced or of another season; check it, or ask the organiser',
    ),
  );
}

/** Three digits, of which there are more than there can be requests. */
function unusedNumber({ requests }: SeasonRecord): number {
  for (;;) {
    const number = randomInt(100, 1000);
    if (requests.every((each) => each.number !== number)) return number;
  }
}

/** How a player comes to play as a member: by the member's card, or with an organiser's consent. */
export class CheckIns {
  constructor(
    private readonly records: SeasonRecords,
    private readonly deps: CheckInsDependencies,
  ) {}

  async membership(player: Player, seasonId: string): Promise<Membership> {
    const season = await this.records.find(seasonId);
    const asked = requestOf(season, player.id);
    return {
      memberId: memberPlayedBy(season, player.id)?.id ?? null,
      request: asked
        ? { memberId: asked.memberId, number: asked.number, declined: asked.isDeclined }
        : null,
    };
  }

  async readCard({ seasonId, code }: RequestBody<'season:card'>): Promise<{ member: Member }> {
    const { id, name, team } = requireCardHolder(await this.records.find(seasonId), code);
    return { member: { memberId: id, name, team } };
  }

  useCard(player: Player, request: RequestBody<'season:checkIn'>): Promise<{ memberId: string }> {
    return this.records.change(request.seasonId, (season) => {
      const member = requireCardHolder(season, request.code);
      linkPlayer(season, member, player.id);
      return { memberId: member.id };
    });
  }

  async ask(player: Player, request: RequestBody<'season:ask'>): Promise<void> {
    const { seasonId, memberId, tournamentId = null } = request;
    if (
      tournamentId &&
      (await this.deps.tournaments.find(tournamentId)).terms.seasonId !== seasonId
    )
      throw requestError(
        'ERR_BAD_REQUEST',
        message('season.notItsNight', 'tournamentId: it is no night of this season'),
      );
    const isKnown = await this.records.change(seasonId, (season) => {
      const earlier = requestOf(season, player.id);
      season.requests = season.requests.filter((each) => each !== earlier);
      if (memberId === null) return false;
      requireUnclosed(season);
      const member = requireMember(season, memberId);
      requireLinkable(season, member, player.id);
      if (member.playerIds.includes(player.id)) return true;
      const number = earlier?.number ?? unusedNumber(season);
      const asked = { playerId: player.id, memberId: member.id, tournamentId, number };
      season.requests = [...season.requests, { ...asked, isDeclined: false }].slice(-MAX_MEMBERS);
      return false;
    });
    if (isKnown && tournamentId) await this.deps.tournaments.join(player, tournamentId);
  }

  async confirm(organiser: Player, request: RequestBody<'season:confirm'>): Promise<void> {
    const { seasonId, playerId, memberId, confirmed } = request;
    const tournamentId = await this.records.changeAsOrganiser(organiser, seasonId, (season) => {
      const [member, asked] = [requireMember(season, memberId), requestOf(season, playerId)];
      if (confirmed && member.playerIds.includes(playerId)) return null;
      if (asked?.memberId !== member.id)
        throw requestError(
          'ERR_WRONG_PHASE',
          message('season.requestWithdrawn', 'this player no longer asks for that name'),
        );
      if (confirmed) linkPlayer(season, member, playerId);
      else asked.isDeclined = true;
      return confirmed ? asked.tournamentId : null;
    });
    if (tournamentId) await this.enter(playerId, tournamentId);
  }

  /** Their phone may be locked by now. If the night refuses them, its page tells them why. */
  private async enter(playerId: string, tournamentId: string): Promise<void> {
    try {
      const { id, name } = await this.deps.players.find(playerId);
      await this.deps.tournaments.join({ id, name }, tournamentId);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
    }
  }
}
