let rules: Intl.PluralRules | undefined;

/** The plural category of a number. Compiled messages import it by the name of their locale. */
export function en(count: number): Intl.LDMLPluralRule {
  return (rules ??= new Intl.PluralRules('en')).select(count);
}
