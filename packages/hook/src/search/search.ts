/** A reading of all that lies below a folder. Where a tool's rules are not known, it is taken to read more. */
export type Search = {
  readonly root: string;
  /**
   * Globs in the style of `.gitignore`, of which the last that fits decides. One with `!` leaves out, and any other takes
   * in, even what is hidden or ignored. If any takes in, a file that fits none is left out.
   */
  readonly filters?: readonly string[];
  /** If given, only files with one of these endings are read. */
  readonly extensions?: readonly string[] | undefined;
  readonly skipsIgnored?: boolean;
  readonly skipsHidden?: boolean;
  readonly followsLinks?: "to files" | "all" | undefined;
  /** It lists names, and opens no file. */
  readonly namesOnly?: boolean;
};
