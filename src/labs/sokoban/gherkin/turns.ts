import { HOST } from '../../../../machines/sokoban/request.ts';
import { sentencesOf } from '../../../spec/manual-case.ts';
import type { Phrase } from '../../../spec/manual-case.ts';
import type { WrittenStep } from '../../../spec/scenario-text.ts';
import { readDeeds } from './read-action.ts';
import type { Deed } from './read-action.ts';
import { isAboutRobot, playerNamedIn, readChecks } from './read-output.ts';
import { NOTE_PLACES } from './reading-steps.ts';
import { actionText } from './wording.ts';

const CLIENT = 2;
/** Italics mean the hosting computer, and underlining the client. */
const STYLES = { italic: HOST, underline: CLIENT };

export const partnerOf = (player: number): number => (player === HOST ? CLIENT : HOST);

/** Whose computer a paragraph is about, by its column or else by its type. */
export function playerOf({ style, about = '' }: Phrase): number | undefined {
  if (/\bhost/i.test(about) !== /\bclient/i.test(about))
    return /\bhost/i.test(about) ? HOST : CLIENT;
  return playerNamedIn(about.replace(/\bp(?=\d\b)/i, 'player')) ?? (style && STYLES[style]);
}

/** Writes the turns of one case: what a player does, and what the screens then show. */
export class Turns {
  /** Who has asked for a restart that nobody has answered yet. */
  asker: number | undefined;

  take(actions: readonly Phrase[], outputs: readonly Phrase[], actor: number): WrittenStep[] {
    const deeds = this.doing(actions, actor);
    if (outputs.length > 0) return [...deeds, ...seeing(outputs, actor)];
    // The next row's distances must count from here, even if this row looks at nothing.
    return actions.some(({ text }) => readDeeds(text))
      ? [...deeds, { keyword: 'Then', text: NOTE_PLACES }]
      : deeds;
  }

  doing(actions: readonly Phrase[], actor: number): WrittenStep[] {
    return actions.flatMap((phrase) =>
      sentencesOf(phrase.text).flatMap((sentence) => {
        const texts = readDeeds(sentence)?.map((deed) =>
          this.textOf(deed, deed.player ?? playerOf(phrase), actor),
        );
        const isRead = texts?.every((text) => text !== undefined);
        return (texts && isRead ? texts : [sentence]).map((text) => ({
          keyword: 'When' as const,
          text,
        }));
      }),
    );
  }

  /** "Yes" and "No" are the partner's answer to a restart, and mean nothing without one. */
  private textOf(
    { action, count }: Deed,
    stated: number | undefined,
    actor: number,
  ): string | undefined {
    if (action === 'agree' || action === 'decline') {
      const player = stated ?? (this.asker && partnerOf(this.asker));
      this.asker = undefined;
      return player ? actionText(player, action) : undefined;
    }
    const player = stated ?? actor;
    if (action === 'restart') this.asker = this.asker && this.asker !== player ? undefined : player;
    return actionText(player, action, count);
  }
}

/** Outputs are on the actor's screen until they start over, and from there on the partner's. */
function seeing(outputs: readonly Phrase[], actor: number): WrittenStep[] {
  const subjects = new Set<string>();
  let [screen, robot] = [actor, actor];
  return outputs.flatMap((phrase) => {
    const sentences = sentencesOf(phrase.text);
    const own = sentences.flatMap(subjectsOf);
    // The items of a list are separate things to see, all on one screen.
    if (phrase.item === undefined && subjects.has(own[0] ?? '')) screen = partnerOf(actor);
    for (const subject of own) subjects.add(subject);
    const topic = { screen: playerOf(phrase) ?? screen, robot };
    const texts = sentences.flatMap((sentence) => readChecks(sentence, topic) ?? [sentence]);
    ({ robot } = topic);
    return texts.map((text) => ({ keyword: 'Then' as const, text }));
  });
}

/** What a sentence looks at, whatever it sees there. */
function subjectsOf(sentence: string): string[] {
  const checks = readChecks(sentence, { screen: HOST, robot: HOST }) ?? [];
  const subjects = checks.map((check) =>
    check.replace(/ (reads|moves?|is|does|terminates)\b.*/, ''),
  );
  return isAboutRobot(sentence) ? ['the robot', ...subjects] : subjects;
}
