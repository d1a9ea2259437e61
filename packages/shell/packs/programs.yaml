# What widely used programs do with their words. It allows nothing by itself. docs/shell.md explains each key.
# A flag that can run code, and is not listed here, is left out on purpose: an unknown flag is a doubt.
programs:
  # The shell's own commands
  cd: { rest: text }
  pwd: { flags: { switch: -L }, prints: folder }
  echo: &words { other_flags: text, rest: text }
  printf: { flags_first: true, rest: text }
  "true": *words
  "false": *words
  ":": *words
  exit: *words
  break: *words
  continue: *words
  wait: { rest: text }
  set: *words
  export: { rest: text }
  read: { flags: { switch: -r }, rest: text }
  source: &source { operands: [read] }
  ".": *source
  test: &test
    flags: { text: -e -f -d -s -r -w -x -L -h -z -n -eq -ne -lt -le -gt -ge -nt -ot = == !=, switch: -a -o }
    rest: text
  "[": *test
  type: { flags: { switch: -a -p -t -P }, rest: text }
  eval: { rest: line }
  trap: { operands: [shell], rest: text }

  # Programs that run others
  sh: &shell
    flags: { switch: -c -e -u -x -v -n -l|--login --noprofile --norc, text: -o }
    flags_first: true
    operands: [code]
    rest: text
    with: { -c: { operands: [shell] } }
    input: shell
  bash: *shell
  zsh: *shell
  dash: *shell
  env:
    flags: { switch: -i|--ignore-environment, text: -u|--unset, folder: -C|--chdir }
    rest: command
    variables: >-
      CI NO_COLOR FORCE_COLOR CLICOLOR TERM COLUMNS LINES LANG LC_ALL LC_CTYPE TZ DEBUG VERBOSE LOG_LEVEL PORT NODE_ENV
      NODE_NO_WARNINGS RUST_LOG RUST_BACKTRACE PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE GOOS GOARCH CGO_ENABLED
      GIT_TERMINAL_PROMPT
  command: { flags: { switch: -v|-V -p }, rest: command, with: { -v: { rest: text } } }
  builtin: { rest: command }
  exec: { rest: command }
  nohup: { rest: command }
  time: { flags: { switch: -p -v|--verbose -l }, rest: command }
  nice: { flags: { text: -n|--adjustment }, rest: command }
  timeout: &timeout
    flags: { switch: --preserve-status --foreground -v|--verbose, text: -k|--kill-after -s|--signal }
    flags_first: true
    operands: [text]
    rest: command
  gtimeout: *timeout
  sudo: { flags: { switch: -E -H -n|--non-interactive, text: -u|--user -g|--group }, rest: command }
  watch: { flags: { switch: -d -t, text: -n|--interval }, rest: line }
  xargs:
    flags: { switch: -0|--null -r|--no-run-if-empty -t|--verbose, text: -n|--max-args -P|--max-procs -L, placeholder: -I }
    rest: command
    input: operands

  # Reading and searching
  cat: { flags: { switch: -A -b -e -E -n|--number -s -t -T -u -v }, rest: read }
  tac: { rest: read }
  head: &head
    flags: { switch: -NUM -q -f|-F|--follow, text: -n|--lines, format: -c|--bytes }
    rest: read
    prints: input
  tail: *head
  nl: { flags: { text: -b -n -s -v -w -i }, rest: read }
  wc: { flags: { switch: -l|--lines -w|--words -c|--bytes -m|--chars -L }, rest: read }
  cut: { flags: { switch: -s --complement, text: -d|--delimiter -f|--fields -c|--characters -b }, rest: read }
  tr: { flags: { switch: -c -C -d -s }, rest: text }
  sort:
    flags:
      switch: -b -d -f -g -h -n|--numeric-sort -r|--reverse -s -u|--unique -V|--version-sort -z -M -R -c
      text: -k|--key -t|--field-separator
      write: -o|--output
    rest: read
    prints: input
  uniq: { flags: { switch: -c|--count -d -D -i -u, text: -f -s -w }, operands: [read, write] }
  comm: { flags: { switch: -1 -2 -3 }, rest: read }
  paste: { flags: { switch: -s, text: -d }, rest: read }
  column: { flags: { switch: -t, text: -s -c }, rest: read }
  rev: { rest: read }
  cmp: { flags: { switch: -s -l -b }, rest: read }
  diff:
    flags:
      switch: -u -c -r|--recursive -q|--brief -N -w -b -B -i -y|--side-by-side -s -a -p --suppress-common-lines
      optional: --color --unified
      text: -U -C -W -x|--exclude
    rest: search
  od: { flags: { switch: -a -b -c -x -v, text: -A -t -N -j }, rest: read }
  xxd: { flags: { switch: -p -u, text: -l -s -c -g }, operands: [read, write] }
  hexdump: { flags: { switch: -C -c -v, text: -n -s }, rest: read }
  strings: { flags: { switch: -a, text: -n }, rest: read }
  base64: { flags: { switch: -d|-D|--decode, text: -w|--wrap }, rest: read }
  sha256sum: &sum { flags: { switch: -b -t, text: -a }, rest: read }
  shasum: *sum
  sha1sum: *sum
  md5sum: *sum
  file: { flags: { switch: -b -i -I -L --mime --mime-type }, rest: read }
  grep: &grep
    flags:
      switch: >-
        -r|-R|--recursive|--dereference-recursive -i|--ignore-case -v|--invert-match -w|--word-regexp -x -E|--extended-regexp
        -F|--fixed-strings -G -P|--perl-regexp -l|--files-with-matches -L|--files-without-match -n|--line-number -c|--count
        -o|--only-matching -q|--quiet -s|--no-messages -h|--no-filename -H|--with-filename -a|--text -I -b -z -Z|--null -NUM
        --line-buffered
      optional: --color|--colour
      text: -e|--regexp -A|--after-context -B|--before-context -C -m|--max-count --exclude --exclude-dir --binary-files
      read: -f|--file
      filter: --include
    operands: [text]
    rest: read
    prints: input
    with: { -e -f: { operands: [] }, -r: { rest: search }, -o -n -b -H: { prints: other }, -l -L: { prints: paths } }
  egrep: *grep
  fgrep: *grep
  rg:
    flags:
      switch: >-
        -n|--line-number -N|--no-line-number -i|--ignore-case -S|--smart-case -s|--case-sensitive -F|--fixed-strings
        -w|--word-regexp -x -v|--invert-match -l|--files-with-matches --files-without-match --files -c|--count --count-matches
        -o|--only-matching -q|--quiet -U|--multiline --multiline-dotall -P|--pcre2 -u|--unrestricted -.|--hidden --no-ignore
        --no-ignore-vcs -a|--text -H|--with-filename -I|--no-filename --heading --no-heading --column --json --vimgrep -p
        --no-messages --stats --trim -0|--null --version
      text: >-
        -e|--regexp -A|--after-context -B|--before-context -C|--context -m|--max-count -t|--type -T|--type-not
        -M|--max-columns -d|--max-depth --max-filesize --color --sort --sortr -r|--replace -j|--threads
      read: -f|--file
      filter: -g|--glob --iglob
    operands: [text]
    rest: search
    input: searched
    with: { -e -f: { operands: [] }, -l: { prints: paths }, --files: { operands: [], rest: list, prints: paths } }
  sed:
    flags: { switch: -n|--quiet|--silent -E|-r|--regexp-extended -s -u -z, suffix: -i|--in-place, sed: -e|--expression }
    operands: [sed]
    rest: read
    with: { -e: { operands: [] }, -i: { rest: move } }
  awk: &awk { flags: { text: -F -v }, flags_first: true, operands: [awk], rest: read }
  gawk: *awk
  jq:
    flags:
      switch: >-
        -r|--raw-output -j -c|--compact-output -s|--slurp -n|--null-input -e|--exit-status -S|--sort-keys -R|--raw-input -M -C
        -a --tab
      text: --indent
      pair: --arg --argjson
    operands: [jq]
    rest: read

  # Names, and facts about the machine
  ls:
    flags:
      switch: -1 -a|--all -A -l -h|--human-readable -t -r -R -S -d -F -G -i -n -p -s -T -u -U -c -C -o -g -v -x -L --group-directories-first --full-time
      optional: --color --sort --time-style
    rest: list
  tree: { flags: { switch: -a -d -f -F -h -i -C --dirsfirst --noreport --gitignore --prune, text: -L -I -P --charset }, rest: list }
  du: { flags: { switch: -s -h -a -c -k -m -x, text: -d|--max-depth --exclude }, rest: list }
  stat: { flags: { switch: -L -x -f, text: -c|--format }, rest: list }
  find:
    flags:
      switch: ( ) ! -a|-and -o|-or -not -print -print0 -prune -empty -depth -quit -xdev -executable -readable -delete
      text: -type -maxdepth -mindepth -mtime -mmin -ctime -cmin -size -newer -newermt -perm -user -path|-wholename -ipath -regex -iregex -regextype
      filter: -name -iname
      format: -printf
      exec: -exec
    risky: -delete
    rest: list
    prints: paths
    with: { -delete: { rest: write } }
  which: { flags: { switch: -a -s }, rest: text }
  basename: *words
  dirname: *words
  realpath: *words
  readlink: *words
  seq: *words
  sleep: *words
  uname: *words
  whoami: {}
  id: *words
  hostname: { flags: { switch: -s -f } }
  nproc: { prints: name }
  df: *words
  date: { flags: { switch: -u|--utc -R, optional: -I|--iso-8601, text: -d|--date }, operands: [text] }

  # Changing files
  mkdir: { flags: { switch: -p|--parents -v }, rest: write }
  rmdir: { flags: { switch: -v }, rest: write }
  touch: { flags: { switch: -a -c -m }, rest: write }
  tee: { flags: { switch: -a|--append }, rest: write }
  mktemp: { flags: { switch: -d|--directory -q }, operands: [write], prints: temporary }
  chmod: { flags: { switch: -R|--recursive -v }, risky: -R, operands: [text], rest: write }
  rm:
    flags: { switch: -r|-R|--recursive -f|--force -v|--verbose -i -I -d|--dir }
    risky: -r
    rest: write
  cp:
    flags: { switch: -r|-R|--recursive -a|--archive -f|--force -n -p -v|--verbose -i -u }
    risky: -r -a
    rest: read
    target: true
    with: { -r -a: { rest: search } }
  mv: &mv { flags: { switch: -f|--force -n -v|--verbose -i }, rest: move, target: true }

  # The network
  curl:
    flags:
      switch: -s|--silent -S|--show-error -f|--fail -L|--location -I|--head -i|--include -v|--verbose --compressed
      text: -m|--max-time --connect-timeout --retry -X|--request
      argument: -d|--data|--data-raw|--data-binary|--json -F|--form -H|--header
      read: -T|--upload-file
      write: -o|--output
      url: --url
    risky: -X -d -F -H -T
    rest: url

  git:
    flags: { switch: -P|--no-pager --no-optional-locks -v|--version, folder: -C }
    here: read
    variables: GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL GIT_AUTHOR_DATE GIT_COMMITTER_NAME GIT_COMMITTER_EMAIL GIT_COMMITTER_DATE
    commands:
      status:
        flags: { switch: -s|--short -b|--branch --long -z --ahead-behind, optional: --porcelain -u|--untracked-files --ignored }
        rest: text
      log diff show rev-list shortlog whatchanged diff-tree range-diff: &log
        flags:
          switch: >-
            -NUM --oneline --graph --all --reverse --merges --no-merges --first-parent --follow --left-right --cherry-pick
            --count -p|-u|--patch -s|--no-patch --name-only --name-status --numstat --shortstat --summary --raw --check
            --cached|--staged --no-index --merge-base --quiet --exit-code -w|--ignore-all-space -b -z -r -R -m -c -i -E -e
            --no-color --no-ext-diff --no-renames --no-decorate --abbrev-commit --full-history --ancestry-path --no-walk
            --date-order --topo-order --parents --source --no-commit-id --patience --histogram --minimal -W --binary
            --ignore-space-at-eol --ignore-blank-lines --compact-summary --no-prefix --not --simplify-by-decoration
          optional: >-
            --stat --pretty --format --decorate --color --color-words --word-diff --abbrev -U|--unified -M|--find-renames -C
            --branches --tags --remotes --relative --dirstat --submodule --color-moved
          text: -n|--max-count --skip --since|--after --until|--before --author --committer --grep -S -G --date --diff-filter
          revision: -L
          write: --output
        rest: revision
      blame: { flags: { switch: -w -M -C -s -e -l --porcelain --line-porcelain, text: -L --date }, rest: revision }
      cat-file: { flags: { switch: -p -t -s -e }, rest: revision }
      grep:
        flags:
          switch: -n|--line-number -i|--ignore-case -l|--name-only -L -c -w -v -E -F -P -I -h -o -q --cached
          text: -e -A -B -C
        operands: [text]
        rest: revision
        with: { -e: { operands: [] } }
      ls-files:
        flags: { switch: -c|--cached -m|--modified -o|--others -d|--deleted -i|--ignored -s|--stage -u -z --exclude-standard --error-unmatch }
        rest: list
        prints: paths
      ls-tree: { flags: { switch: -r -d -t -l -z --name-only --full-tree }, rest: text }
      rev-parse:
        flags:
          switch: --verify -q|--quiet --is-inside-work-tree --symbolic-full-name --show-toplevel --git-dir --git-common-dir --show-prefix
          optional: --short --abbrev-ref
        rest: text
        prints: name
        with: { --show-toplevel --git-dir --git-common-dir --show-prefix: { prints: other } }
      merge-base: { flags: { switch: -a|--all --is-ancestor --fork-point }, rest: text, prints: name }
      describe: { flags: { switch: --tags --always --long --all --exact-match --contains, optional: --abbrev --dirty, text: --match }, rest: text }
      for-each-ref show-ref check-ignore name-rev cherry count-objects version: *words
      ls-remote: { flags: { switch: -h|--heads -t|--tags --refs --exit-code --symref }, operands: [remote], rest: text }
      reflog: { <<: *log, commands: { show: *log, expire delete drop: { rest: code } } }
      config:
        flags: { switch: --get --get-all --show-origin --local }
        operands: [text]
      remote:
        flags: { switch: -v|--verbose }
        commands: { get-url: *words, show: { flags: { switch: -n }, rest: remote } }
      branch:
        flags:
          switch: >-
            -a|--all -r|--remotes -v|--verbose -l|--list --show-current --merged --no-merged --contains --no-color -d|--delete
            -D -m|--move -M -f|--force -t|--track --no-track
          text: --sort --format --points-at -u|--set-upstream-to
        risky: -D -M -f
        rest: text
        with: { --show-current: { prints: name } }
      tag:
        flags: { switch: -l|--list -a|--annotate --contains --merged -d|--delete -f|--force, optional: -n, text: -m|--message --sort --format --points-at }
        risky: -d -f
        rest: text
      fetch:
        flags: { switch: --all -p|--prune -t|--tags --no-tags -q|--quiet -v|--verbose --unshallow --dry-run -f|--force, text: --depth }
        risky: -f
        implies: { "+": -f }
        operands: [remote]
        rest: text
      pull:
        flags: { switch: --ff-only --no-rebase --no-edit --autostash -p|--prune -q|--quiet --tags, optional: -r|--rebase }
        operands: [remote]
        rest: text
        here: write
      push:
        flags:
          switch: -u|--set-upstream --tags --follow-tags --all -n|--dry-run -q|--quiet -v -f|--force|--force-with-lease -d|--delete --mirror --no-verify
        risky: -f -d --mirror --no-verify
        implies: { "+": -f, ":": -d }
        operands: [remote]
        rest: text
        here: write
      add:
        flags: { switch: -A|--all -u|--update -N|--intent-to-add -n|--dry-run -v -f|--force }
        risky: -f
        rest: revision
        here: write
      commit:
        flags:
          switch: -a|--all --amend --no-edit --allow-empty -q|--quiet -s|--signoff -v --no-gpg-sign --dry-run -n|--no-verify
          text: -m|--message --author --date --fixup --trailer
          read: -F|--file
        risky: -n
        rest: revision
        here: write
      switch:
        flags: { switch: -d|--detach -t|--track --no-track -q -f|--force|--discard-changes, text: -c|--create -C|--force-create }
        risky: -f -C
        rest: text
        here: write
      checkout:
        flags: { switch: -q -t|--track --no-track --detach -f|--force --ours --theirs, text: -b -B }
        risky: -f -B
        rest: write
        with: { -b -B --detach: { rest: text } }
        here: write
      restore:
        flags: { switch: -S|--staged -W|--worktree, text: -s|--source }
        risky: -W
        rest: write
        here: write
      reset: { flags: { switch: --soft --mixed -q --hard --merge --keep }, risky: --hard --merge, rest: text, here: write }
      clean: { flags: { switch: -n|--dry-run -f|--force -d -x -X -q }, risky: -f, rest: write, here: write }
      rm: { flags: { switch: --cached -r -q -f|--force }, risky: -f, rest: write, here: write }
      mv: { <<: *mv, risky: -f, here: write }
      merge cherry-pick revert:
        flags: { switch: --ff-only --no-ff --no-edit --squash --no-commit -x --continue --abort --skip, text: -m }
        risky: --abort --skip
        rest: text
        here: write
      rebase:
        flags: { switch: --continue --autostash --autosquash --abort --skip, text: --onto, shell: -x|--exec }
        risky: --abort --skip
        rest: text
        here: write
      stash:
        flags: &stash { switch: -u|--include-untracked -k|--keep-index -q|--quiet --index, text: -m|--message }
        here: write
        commands:
          push|save pop apply drop clear: { flags: *stash, rest: text }
          list show: { <<: *log, here: read }
      worktree:
        commands:
          list: *words
          add: { flags: { switch: -d|--detach -q, text: -b }, operands: [write, text], here: write }
      submodule: { commands: { status: *words } }

  gh:
    flags: { switch: --version }
    commands:
      pr issue run workflow release repo label:
        commands:
          view list|ls status diff checks watch: &gh
            flags:
              switch: >-
                -c|--comments --log --log-failed --patch --name-only --watch --required --exit-status --fail-fast -y|--yaml -v|--verbose
                -d|--draft --all --archived --compact --help
              text: >-
                -R|--repo --json -t|--template -L|--limit -s|--state -S|--search -l|--label -A|--author -a|--assignee -B|--base
                -H|--head -b|--branch --workflow -j|--job --status --event --commit --user --attempt -i|--interval --color --ref
                --owner --language --sort --order --match --filename --extension --created --updated
              jq: -q|--jq
            rest: text
      search: { commands: { issues prs repos code commits: *gh } }
      auth: { commands: { status: { flags: { text: -h|--hostname } } } }
      api:
        flags:
          switch: --help --paginate --slurp -i|--include --silent
          text: -X|--method -f|--raw-field -H|--header -t|--template --cache
          argument: -F|--field
          read: --input
          jq: -q|--jq
        risky: -X -f -F --input
        operands: [endpoint]

  # JavaScript
  node:
    flags: { switch: -v|--version --test -c|--check, text: --test-name-pattern, code: -e|--eval -p|--print }
    operands: [code]
    rest: argument
    with: { --test: { operands: [] }, -c: { operands: [read] } }
    here: write
  npm:
    flags: &npm
      switch: -s|--silent -v|--version --if-present --workspaces --json --no-audit --no-fund --ignore-scripts --all
      text: -w|--workspace --loglevel --depth
      folder: --prefix
    here: write
    commands:
      run|run-script: { flags: *npm, operands: [script], rest: argument }
      test|t: { flags: *npm, rest: argument }
      exec|x: { flags: { switch: --no }, rest: tool }
      install|i|add ci: { flags: *npm, rest: text }
      ls|list outdated explain|why: { flags: *npm, rest: text, here: read }
      view|info|show search: { flags: *npm, operands: [remote], rest: text, here: read }
  npx: &npx { flags: { switch: -y|--yes --no --no-install --bun }, risky: -y, rest: tool, here: write }
  bunx: *npx
  pnpm: &pnpm
    flags: &runner { switch: -s|--silent -r|--recursive -v|--version --if-present --bun, text: -F|--filter, folder: -C|--dir|--cwd }
    flags_first: true
    operands: [script]
    rest: argument
    here: write
    commands: &managing
      run: { flags: *runner, flags_first: true, operands: [script], rest: argument }
      exec|x: { rest: tool }
      install|i add: { flags: { switch: --frozen-lockfile --immutable --offline --prefer-offline --ignore-scripts }, rest: text }
      list|ls outdated why: { flags: *npm, rest: text, here: read }
  yarn: *pnpm
  bun: *pnpm
  tsc: &tool { run_by: npx bunx npm pnpm yarn bun, other_flags: argument, rest: argument, here: write }
  vitest: *tool
  jest: *tool
  mocha: *tool
  playwright: *tool
  eslint: *tool
  prettier: { <<: *tool, rest: write }
  biome: *tool

  # Python
  python: &python
    flags: { switch: -V|--version -u -B, tool: -m, code: -c }
    flags_first: true
    operands: [code]
    rest: argument
    here: write
  python3: *python
  pytest:
    run_by: python python3
    flags:
      switch: >-
        -v|--verbose -q|--quiet -x|--exitfirst -s -l|--showlocals --lf|--last-failed --ff --co|--collect-only --no-header
        --no-cov --disable-warnings --strict-markers --snapshot-update --version
      optional: --cov
      text: -k -m -r -n -W --tb --maxfail --durations --timeout --color --capture --deselect --ignore --log-cli-level --cov-fail-under
      argument: --cov-report
      write: --junitxml|--junit-xml
    rest: read
    here: write
  unittest: &module { <<: *tool, run_by: python python3 }
  ruff: *module
  mypy: *module
  pyright: *module
  ty: *module
  flake8: *module
  pylint: *module
  black: &formatter { <<: *module, rest: write }
  isort: *formatter
  uv:
    flags: { switch: -V|--version }
    here: write
    commands:
      run:
        flags: &uv { switch: --frozen --locked --no-sync --all-extras --all-groups --dev -q|--quiet, text: --extra --group --package, folder: --directory }
        rest: command
      sync lock tree: { flags: *uv }
  poetry: { here: write, commands: { run: { rest: command }, install check show: {} } }

  # Go and Rust
  go:
    here: write
    commands:
      build test vet list fmt:
        flags:
          switch: -v -race -short -cover -json -failfast -benchmem -trimpath -a -n -x -m -u -deps
          text: -run -skip -count -timeout -tags -bench -benchtime -p -parallel -cpu -covermode -coverpkg -shuffle -list -mod -f
          write: -o -coverprofile -cpuprofile -memprofile
        rest: list
      doc: { flags: { switch: -all -src -short -u }, rest: text, here: read }
      env: { flags: { switch: -json }, operands: [text], here: read }
      version: { here: read }
      mod: { commands: { tidy verify graph: {}, download why: { rest: text } } }
  gofmt: { flags: { switch: -l -d -s -e -w }, rest: read, with: { -w: { rest: write } } }
  golangci-lint: &linter { other_flags: argument, rest: argument, here: write }
  staticcheck: *linter
  cargo:
    flags: { switch: -V|--version -q|--quiet }
    here: write
    commands:
      build|b check|c test|t clippy fmt doc bench tree metadata:
        flags:
          switch: >-
            -r|--release --all --workspace --all-targets --all-features --no-default-features --lib --bins --tests --doc --locked
            --offline --no-run --no-deps --no-fail-fast --check -q|--quiet -v|--verbose
          text: -p|--package -F|--features --bin --test --example --exclude --profile -j|--jobs --message-format --format-version
        rest: argument

  # Task runners
  make:
    flags: { switch: -s|--silent -k|--keep-going -B -n|--dry-run --no-print-directory --version, optional: -j|--jobs, folder: -C|--directory }
    rest: script
    here: write
  just: { flags: { switch: -l|--list }, rest: script, here: write }
  mise:
    here: write
    commands:
      run|r: { flags_first: true, operands: [script], rest: argument }
