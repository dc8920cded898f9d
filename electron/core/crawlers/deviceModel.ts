// Makers name devices anything ("Radar", "Discovery", "CUBOT"), so a model says nothing about the program that runs on it.

/** The fields that follow the system's name in a comment. A model can hold one pair of brackets, as in "Moto G (4)". */
const AFTER_SYSTEM = /(\b(?:Android|Adr|HarmonyOS|Windows Phone)\b[^;()]{0,40};)((?:[^()]|\([^()]*\))*)/i;

/** Some apps put the model before the system, "(Acme Radar; Android 14)", or in a comment after it, as Instagram does. */
const BESIDE_SYSTEM = /(?<=\()(?!Linux;)[^();]+(?=; Android \d)|(?<= Android \()[^()]+/g;

/** Apps repeat the model in fields of their own. Facebook's are FBMF, FBBD and FBDV, and FBCR is the carrier. */
const MODEL_FIELD =
  /\b(?:FB(?:MF|BD|DV|CR)\/[^;\]]*|(?:model|brand|manufacturer|device(?:_?(?:name|model))?)[/:=][^;)/]*)/gi;

/** A crawler that signs inside the comment does so in a way that no model is written. */
const SIGNATURE =
  /https?:|www\.|@|compatible|[Cc]rawl|[a-z][Ss]pider|(?<=[a-z]{3})(?<!Fossi)[Bb]ot\b|^(?!.*Build).*[a-z]\/\d/;

function withoutModelFields(fields: string): string {
  const all = fields.split(';');
  // The build follows the model, so what comes after it was added by a program.
  const build = all.findIndex((field) => field.includes('Build/'));
  return all.map((field, at) => ((build >= 0 && at > build) || SIGNATURE.test(field) ? field : ' device')).join(';');
}

/** The agent with its device's maker, model and build replaced by a neutral word. */
export function withoutDeviceModel(agent: string): string {
  const after = agent.replace(AFTER_SYSTEM, (_, system: string, fields: string) => system + withoutModelFields(fields));
  // Looking behind each character is slow, and most agents can be spared it.
  const beside = after.includes(' Android ') ? after.replace(BESIDE_SYSTEM, withoutModelFields) : after;
  return beside.replace(MODEL_FIELD, withoutModelFields);
}
