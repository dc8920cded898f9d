import { foldName } from './headings.ts';

const SECRET_PART =
  /password|passwd|passphrase|passcode|passwort|kennwort|motdepasse|contrasena|wachtwoord|secret(?!ar)|apikey|privatekey|security(?:stamp|answer|code)|recoverycode|creditcard|debitcard|card(?:number|num|no|nr)|cc(?:number|num|no)|kreditkarte|kartennummer/;
const SECRET_WORD = /^(?:pass|pwd|pw|pin|hash|hashed|salt|token|senha|otp|totp|md5|sha\d*|cvv2?|cvc2?|pan|iban|ssn)$/;
/** The prefixes of crypt, Django, LDAP and ASP.NET Identity. */
const PASSWORD_HASH =
  /^(?:\$(?:[1256PHSy]|2[abxy]|argon2\w*|scrypt|pbkdf2[\w-]*|wp)\$.{20}|(?:pbkdf2_sha\d+|argon2|bcrypt\w*)\$|\{S?(?:SHA\d*|MD5)\}|AQAAAA[\w+/]{40})/;
const DIGEST = /^(?:[\da-f]{40}|[\da-f]{64}|[\da-f]{128})$/i;

export function isSecretHeading(heading: string): boolean {
  const name = foldName(heading);
  // India's postal code.
  if (name === 'pincode') return false;
  const words = heading
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/);
  return SECRET_PART.test(name) || words.some((word) => SECRET_WORD.test(word));
}

function isCardNumber(value: string): boolean {
  if (!/^[2-6][\d -]{13,22}$/.test(value)) return false;
  const digits = [...value.replace(/\D/g, '')].reverse().map(Number);
  const luhn = digits.reduce((sum, digit, at) => sum + (at % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)), 0);
  return digits.length >= 14 && digits.length <= 19 && luhn % 10 === 0;
}

/** Tells from its values whether a column holds hashes or card numbers, whatever it is called. */
export class SecretColumn {
  private filled = 0;
  private suspect = 0;
  private hasPasswordHash = false;

  see(value: string): void {
    if (value === '') return;
    this.filled++;
    if (value.length < 14) return;
    this.hasPasswordHash ||= PASSWORD_HASH.test(value);
    if (isCardNumber(value) || DIGEST.test(value)) this.suspect++;
  }

  /** One long number in ten passes the card check by chance, so it takes half of them. */
  get isSecret(): boolean {
    return this.hasPasswordHash || (this.suspect > 0 && this.suspect * 2 >= this.filled);
  }

  get isEmpty(): boolean {
    return this.filled === 0;
  }
}
