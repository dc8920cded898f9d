import { DEFAULT_CLAIM, type KeyChange } from '../../../shared/contract/keys.ts';
import { UserError } from '../../../shared/errors.ts';
import { findByName } from '../../../shared/names.ts';
import { checkName } from '../../../shared/topology.ts';
import { parseJweKey } from './jweKeyText.ts';
import { parseMachineKey } from './machineKeyText.ts';
import type { StoredKey } from './storedKey.ts';

const MAX_KEYS = 200;
const MAX_LABEL_LENGTH = 80;

/** Labels are shown and quoted, so a key that was put in the label's place must not become one. */
function checkLabel(label: string): string {
  if (label.length > MAX_LABEL_LENGTH || /[\da-z+/]{32}|[\w+/-]{40}/i.test(label)) {
    throw new UserError(`The label looks like a key, or is over ${MAX_LABEL_LENGTH} characters. Use a short name.`);
  }
  return label;
}

function isSameKey(one: StoredKey, other: StoredKey): boolean {
  if (one.kind === 'jwe') return other.kind === 'jwe' && one.readings.some((hex) => other.readings.includes(hex));
  return other.kind !== 'jwe' && one.validationKey === other.validationKey && one.decryptionKey === other.decryptionKey;
}

function applyChange(keys: StoredKey[], change: KeyChange): StoredKey[] {
  checkLabel(change.name);
  if (change.action === 'add') {
    const common = { name: checkName('key', change.name, keys), addedAt: Math.floor(Date.now() / 1000) };
    const key: StoredKey =
      change.kind === 'jwe'
        ? { ...common, kind: 'jwe', readings: parseJweKey(change.text), claim: change.claim ?? DEFAULT_CLAIM }
        : { ...common, kind: 'machineKey', ...parseMachineKey(change.text) };
    const twin = keys.find((other) => isSameKey(key, other));
    if (twin) throw new UserError(`This key is already on the ring, as "${twin.name}".`);
    if (keys.length >= MAX_KEYS) throw new UserError(`A ring holds up to ${MAX_KEYS} keys. Remove an old one first.`);
    return [...keys, key];
  }
  const old = findByName('key', keys, change.name);
  const others = keys.filter((key) => key !== old);
  if (change.action === 'remove') return others;
  const edited = { ...old, name: checkName('key', checkLabel(change.newName ?? old.name), others) };
  if (edited.kind === 'jwe') edited.claim = change.claim ?? edited.claim;
  else if (change.claim) throw new UserError('Only a JWE key has a claim.');
  return keys.map((key) => (key === old ? edited : key));
}

export function applyKeyChanges(keys: StoredKey[], changes: readonly KeyChange[] = []): StoredKey[] {
  return changes.reduce(applyChange, keys);
}
