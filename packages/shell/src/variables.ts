// Which variables a line may read and set without a doubt.
import { type Description, descriptionOf } from "./description.ts";
import { LOST, withVariable } from "./scope.ts";
import { doubt, type Site } from "./site.ts";
import { known, unknown, type Word } from "./words.ts";

const NUMBERS = /^([?$!#]|RANDOM|SECONDS|LINENO|E?UID|PPID)$/;
const NO_SECRETS =
  /^([\d@*-]|HOME|PWD|OLDPWD|USER|LOGNAME|PATH|SHELL|TMPDIR|HOSTNAME|OSTYPE|BASH_VERSION|VIRTUAL_ENV)$/;

/** The shell heeds these, or the environment is likely to export them already, so that even a plain assignment counts. */
const HEEDED = new RegExp(
  [
    "^(_|IFS|HOME|PWD|OLDPWD|ENV|PS\\d|OPT(IND|ARG)|S?RANDOM|SECONDS|LINENO|HISTCMD|E?UID|PPID|GROUPS|FUNCNAME|DIRSTACK)$",
    "^(TMPDIR|CC|CXX|LESS\\w*|VISUAL|BROWSER|VIRTUAL_ENV|POSIXLY_CORRECT|PIPESTATUS|(READ)?NULLCMD|ZDOTDIR|(cd|f)?path)$",
    "^(BASH|SHELL|EPOCH|LD_|DYLD_|GIT_|GH_|SSH_|XDG_|NODE_|NPM_|npm_|PYTHON|PIP_|UV_|CARGO_|RUST|GO[A-Z]+$|DOCKER_|AWS_)",
    "(^[A-Z]*PATH|PAGER|EDITOR|IGNORE|_HOME|_?CONFIG(_PATH)?|_OPTIONS|_OPTS|[A-Z]FLAGS|_PROXY|_proxy)$",
  ].join("|"),
);

const isHarmless = ({ reader }: Site, name: string, program?: Description): boolean =>
  program?.variables.has(name) === true || descriptionOf(reader.programs, "env")?.variables.has(name) === true;

export function readVariable(site: Site, name: string): Word {
  const { variables, folders } = site.scope;
  const value = variables.get(name);
  if (value !== undefined) return value;
  if (name === "PWD" && folders?.length === 1) return known(folders[0] as string);
  if (NUMBERS.test(name)) return unknown("name");
  if (!NO_SECRETS.test(name) && !isHarmless(site, name)) doubt(site, "reads a variable that could hold a secret");
  return unknown();
}

/** For what can run a command or set a variable out of sight, as arithmetic on a variable's text can. */
export function loseTrack(site: Site, why: string): void {
  doubt(site, why);
  site.scope = LOST;
}

export function setVariable(site: Site, name: string, value: Word): void {
  if (HEEDED.test(name) || !/^[A-Za-z_]\w*$/.test(name))
    loseTrack(site, "sets a variable that changes what programs do");
  else site.scope = withVariable(site.scope, name, value, site.reader.work);
}

export function exportVariable(site: Site, name: string, program?: Description): void {
  if (!isHarmless(site, name, program)) doubt(site, "is given a variable that its description does not know");
}
