// Globs come from the model. A regular expression made of one can backtrack for hours, and a hook that hangs lets some
// coding agents run the tool, so these are matched in at most quadratic time.

const MAX_ALTERNATIVES = 1000;
const MAX_GLOB_LENGTH = 4096;

/** Whether the items fit the pattern, in which `star` stands for any run of them. */
function fits<Part>(
  pattern: readonly Part[],
  items: ArrayLike<string>,
  star: Part,
  takes: (part: Part, item: string) => boolean,
): boolean {
  let [at, next, lastStar, resume] = [0, 0, -1, 0];
  while (next < items.length) {
    if (pattern[at] === star) [lastStar, resume] = [at++, next];
    else if (at < pattern.length && takes(pattern[at] as Part, items[next] as string)) [at, next] = [at + 1, next + 1];
    else if (lastStar < 0) return false;
    else [at, next] = [lastStar + 1, ++resume];
  }
  while (pattern[at] === star) at++;
  return at === pattern.length;
}

function takesCharacter(part: string, character: string): boolean {
  if (part.length === 1) return part === "?" || part === character;
  if (part[0] === "\\") return part[1] === character;
  const negated = /^\[[!^]/.test(part);
  const ranges = part.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs);
  return negated !== [...ranges].some(([, from = "", to = from]) => from <= character && character <= to);
}

/** A test of one name, for a pattern with `*`, `?` and `[a-z]`. */
export function nameTest(pattern: string): (name: string) => boolean {
  if (!/[*?[\\]/.test(pattern)) return (name) => name === pattern;
  if (/^\*[^*?[\\]*$/.test(pattern)) return (name) => name.endsWith(pattern.slice(1));
  const parts = pattern.match(/\[[^\]]{1,64}\]|\\.|./gs) ?? [];
  return (name) => fits(parts, name, "*", takesCharacter);
}

function alternativesOf(glob: string): string[] {
  if (glob.length > MAX_GLOB_LENGTH) throw new Error("a glob is too long to be checked");
  const found = [glob];
  for (let at = 0; at < found.length; ) {
    const [, before, inner, after] = /^(.*)\{([^{}]*)\}(.*)$/s.exec(found[at] as string) ?? [];
    if (inner === undefined) at++;
    else found.splice(at, 1, ...inner.split(",").map((each) => `${before}${each}${after}`));
    if (found.length > MAX_ALTERNATIVES) throw new Error("a glob has too many alternatives to be checked");
  }
  return found;
}

const ANY_FOLDERS = () => true;

/** A test of a path's steps. A glob with no slash inside it is about the last step alone. */
export function pathTest(glob: string, withBraces = true): (steps: readonly string[]) => boolean {
  const patterns = (withBraces ? alternativesOf(glob) : [glob]).map((each) => {
    const steps = each.split("/").filter((step) => step !== "" && step !== ".");
    const tests = steps.map((step) => (step === "**" ? ANY_FOLDERS : nameTest(step)));
    return /\/./.test(each) ? tests : [ANY_FOLDERS, ...tests];
  });
  return (steps) =>
    patterns.some(
      (pattern) =>
        pattern.at(-1)?.(steps.at(-1) ?? "") && fits(pattern, steps, ANY_FOLDERS, (test, step) => test(step)),
    );
}
