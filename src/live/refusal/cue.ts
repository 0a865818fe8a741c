/** A pattern that matches any of the alternatives as whole words. */
export function cue(...alternatives: string[]): RegExp {
  return new RegExp(`\\b(?:${alternatives.join('|')})\\b`);
}
