import { parseMoves } from "../../src/games/notation.ts";
import { newPerson, personOf } from "../../src/web/device/device.ts";
import { countOf, featsOf } from "../../src/web/device/feats.ts";
import { takeCopy } from "../../src/web/device/merge.ts";
import { addPerson } from "../../src/web/device/people.ts";
import { saveAt, saveKey } from "../../src/web/device/saves.ts";
import { arrive, takeSteps } from "../../src/web/features/local/acts.ts";
import { holderOf, loadPerson, ownerOf } from "../../src/web/features/progress/load-person.ts";
import { codeOf, fileOf, readPersonFile } from "../../src/web/features/progress/person-file.ts";
import { rivalriesOf } from "../../src/web/features/progress/rivalries.ts";

export const [EXACT, NINETY_NINE] = ["40 10 40 10 5 1 5 1 5 1 5 1", "10 40 10 40 1 5 1 5 1 5 1 4"];
/** A round that its opener wins with a DarkhoundJack. */
export const JACK = "10 1 1 11";

let clock = 0;

export function newDevice(...names) {
  const first = newPerson("Player 1");
  const device = { player: first.id, first: first.id, people: [first], saves: [] };
  return [device, ...names.map((name) => addPerson(device, name).value)];
}

/** As following a link to a board does. */
export function open(device, game, person, { kind = "computer", bots = null } = {}) {
  const place = { key: saveKey(game, kind), owner: kind ? person.id : undefined };
  arrive(device, game, { ...place, player: person.id, bots, wantsToPlay: false });
  return saveAt(device, place);
}

export function playOn(device, save, game, moves) {
  takeSteps(device, save, game, parseMoves(game, `${save.moves} ${moves}`).value.steps, ++clock);
}

export const levelOf = (person) => countOf(featsOf(person, "darkhound-jack"), "level");
export const resultsOf = (device, person, game) =>
  rivalriesOf(device, person, game.id).map(({ name, won, lost, tied }) => `${name} ${won}-${lost}-${tied}`);
export const namesAt = (device, { seats }) => seats.map((id) => personOf(device, id)?.name ?? id);

export const asFile = (device, person) => JSON.stringify(fileOf(takeCopy(device, person)), null, 2);
export const asLink = (device, person) => `https://brink.test/progress#person=${codeOf(takeCopy(device, person))}`;

/** Where the page would ask, `into` is the answer. With none, it is whoever has the file's id. */
export function load(device, text, into) {
  const file = readPersonFile(text).value;
  return loadPerson(device, file, (ownerOf(device, file) ?? into ?? holderOf(device, file))?.id).value;
}
