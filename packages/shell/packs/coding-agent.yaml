# The role `coding-agent`. Reading, editing, building, testing and committing in the task's project go through.
# Whatever else touches the machine or leaves it is put to the person at the terminal.
include: [programs]
---
role: coding-agent
allow: [fs:read, fs:write, exec:shell, http:get, "tool:*", "mcp:*"]
deny:
  # A path that the line does not tell is left to a person, and is not denied.
  - action: "fs:*"
    where: { path: { glob: ["**/.ssh/**", "**/.aws/**", "**/.gnupg/**", "**/.netrc", "**/*.creds"] } }
    when: has(args.path)
    message: Keys and credentials are closed to agents. Ask the person to do this step.
  # The `when` spares a line that could be any command, which is left to a person too.
  - action: exec:shell
    where: { command: { shell: [sudo *, doas *, su *] } }
    when: args.command.matches(r"\b(sudo|doas|su)\b")
    message: Agents do not act as root. Ask the person to do this step.
escalate:
  # Files that usually hold secrets. `.env.example` and its like do not.
  - action: "fs:*"
    where:
      path:
        glob:
          - "**/{.env,.envrc,.dev.vars,.npmrc,.pypirc,.pgpass,.git-credentials}"
          - "**/*.{pem,key,p12,pfx,jks,keystore,tfstate,env}"
          - "**/{id_rsa,id_ecdsa,id_ed25519,credentials.json,secrets.json,secrets.yaml,secrets.yml}"
  - action: "fs:*"
    where: { path: { glob: ["**/.env{.,-,_}*"] } }
    when: '!has(args.path) || !args.path.matches(r"[._-](example|sample|template|dist|defaults)$")'
  - action: fs:read
    when: has(args.glob) && args.glob.matches(r"(?i)(^|[/*{,\s])\.(env|e[n*?]|npmrc|pem|key)")
  # Other programs run what these files say.
  - action: fs:write
    where:
      path:
        glob:
          - "**/{.git,.husky,.githooks}/**"
          - "**/{.mcp.json,.claude.json,.pre-commit-config.yaml,lefthook.yml,.lefthook.yml}"
          - "**/.vscode/{tasks,settings}.json"
          - "**/.claude"
          - "**/.claude/{agents,commands,hooks,skills,settings.json,settings.local.json}/**"
          - "**/{.codex,.gemini}/**"
          - "**/.cursor/{hooks,hooks.json,mcp.json,cli.json}/**"
  - action: exec:shell
    when: has(args.dangerouslyDisableSandbox) && args.dangerouslyDisableSandbox
  # No hook runs on a remote machine.
  - { action: tool:Agent, when: &remote 'has(args.isolation) && args.isolation != "worktree"' }
  - { action: tool:Task, when: *remote }
---
tools:
  fs:read:
    - <<: &ask { terminal: true, standing: 1d }
      tier: 0
      reversible: true
      where:
        path:
          glob:
            - ${task.project}/**
            - "{,/private}/tmp/**"
            - "{,/private}/var/folders/*/*/T/**"
            - ${task.home}/.claude/{plans,projects/*/memory,projects/*/*/tool-results}/**
            # The person's own other checkouts, such as the worktrees of this project. They are open to reading only.
            - ${task.home}/{projects,Projects,src,code,Code,Developer,repos,workspace}/**
            # What the agent is meant to read: its skills, and the source of installed libraries.
            - ${task.home}/{.claude,.codex,.gemini,.cursor,.agents}/{skills,commands,agents,plugins/cache}/**
            - ${task.home}/{go/pkg/mod,.cargo/registry,.rustup/toolchains,.local/lib,.nvm/versions}/**
            - "{/usr,/usr/local,/opt/homebrew}/{bin,include,lib,go}/**"
    - { <<: *ask, tier: 2, reversible: false }
  fs:write:
    - <<: *ask
      tier: 1
      reversible: true
      where:
        path:
          glob:
            - ${task.project}/**
            - "{,/private}/tmp/**"
            - "{,/private}/var/folders/*/*/T/**"
            - ${task.home}/.claude/{plans,projects/*/memory}/**
    - { <<: *ask, tier: 3, reversible: false }
  http:get:
    - <<: *ask
      tier: 0
      reversible: true
      where:
        url:
          host: [developer.mozilla.org, nodejs.org, www.typescriptlang.org, docs.python.org, docs.rs, pkg.go.dev, docs.github.com]
    - { <<: *ask, tier: 2, reversible: false }
  # Each command of a line is looked up by itself, and the files that it names are judged above.
  exec:shell:
    - <<: *ask
      tier: 1
      reversible: true
      where:
        command:
          shell:
            [
              cd *, pwd *, echo *, printf *, "true *", "false *", "':' *", exit *, break *, continue *, wait *, set *, export *,
              read *, source *, ". *", test *, "'[' *", type *,
              sh *, bash *, zsh *, env *, command *, "'time' *", nice *, timeout *, gtimeout *, xargs *,

              cat *, tac *, head *, tail *, nl *, wc *, cut *, tr *, sort *, uniq *, comm *, paste *, column *, rev *, cmp *,
              diff *, od *, xxd *, hexdump *, strings *, base64 *, sha256sum *, shasum *, sha1sum *, md5sum *, file *,
              grep *, egrep *, fgrep *, rg *, sed *, awk *, gawk *, jq *,
              ls *, tree *, du *, stat *, find *, which *, basename *, dirname *, realpath *, readlink *, seq *, sleep *,
              uname *, whoami, id *, hostname *, nproc, df *, date *,
              mkdir *, rmdir *, touch *, tee *, mktemp *, chmod +x *, cp *, mv *, curl *,

              git --version, git status *, git log *, git diff *, git show *, git rev-list *, git shortlog *, git diff-tree *,
              git range-diff *, git blame *, git cat-file *, git grep *, git ls-files *, git ls-tree *, git rev-parse *,
              git merge-base *, git describe *, git for-each-ref *, git show-ref *, git check-ignore *, git name-rev *,
              git cherry *, git ls-remote *, git reflog *, git config *, git remote *, git branch *, git tag *, git fetch *,
              git pull *, git add *, git commit *, git switch *, git checkout -b *, git checkout --detach *, git restore --staged *, git reset *,
              git rm *, git mv *, git merge *, git cherry-pick *, git revert *, git rebase *, git stash, git stash -u,
              git stash push *, git stash pop *, git stash apply *, git stash list *, git stash show *, git worktree *,
              git submodule status *, gh *,

              project-script test *, project-script tests *, project-script build *, project-script compile *,
              project-script lint *, project-script check *, project-script typecheck *, project-script type-check *,
              project-script fmt *, project-script format *, project-script vet *, project-script coverage *,
              project-script tsc *, project-script vitest *, project-script jest *, project-script eslint *,
              project-script prettier *, project-script biome *, make, just --list,

              node --version, node --test *, node --check *, npm --version, npm test *, npm ci *, npm install, npm ls *,
              npm outdated *, npm explain *, npm view *, npm search *, npm exec *, npx *, bunx *,
              pnpm install, pnpm install --frozen-lockfile, pnpm exec *, pnpm list *, pnpm why *, pnpm outdated *,
              yarn install, yarn install --frozen-lockfile, yarn install --immutable, yarn exec *, yarn why *,
              bun install, bun install --frozen-lockfile, bun exec *,
              tsc *, vitest *, jest *, mocha *, playwright test *, eslint *, prettier *, biome *,

              python --version, python3 --version, python -m *, python3 -m *, pytest *, unittest *, ruff *, mypy *,
              pyright *, ty *, flake8 *, pylint *, black *, isort *, uv *, poetry *,
              go *, gofmt *, golangci-lint *, staticcheck *, cargo *,
            ]
    # These also meet a name such as `build:deploy`.
    - <<: *ask
      tier: 3
      reversible: false
      where:
        command:
          shell:
            [project-script deploy *, project-script publish *, project-script release *, project-script push *, project-script upload *]
    - { <<: *ask, tier: 3, reversible: false }
  # A subagent's own calls come to the gate one by one.
  tool:Agent: &harmless { <<: *ask, tier: 0, reversible: true }
  tool:Task: *harmless
  tool:TaskCreate: *harmless
  tool:TaskGet: *harmless
  tool:TaskList: *harmless
  tool:TaskUpdate: *harmless
  tool:TaskOutput: *harmless
  tool:TaskStop: *harmless
  tool:BashOutput: *harmless
  tool:KillBash: *harmless
  tool:KillShell: *harmless
  tool:TodoWrite: *harmless
  tool:update_plan: *harmless
  tool:AskUserQuestion: *harmless
  tool:EnterPlanMode: *harmless
  tool:ExitPlanMode: *harmless
  tool:Skill: *harmless
  tool:ToolSearch: *harmless
  tool:WebSearch: *harmless
  tool:LSP: *harmless
  tool:ListMcpResourcesTool: *harmless
  # Claude Code reads the editor's errors and warnings with this.
  mcp:ide:getDiagnostics: *harmless
  # With no characters to send, Codex only asks for the output of a command that was judged when it started.
  tool:write_stdin: { <<: *harmless, when: '!has(args.chars) || args.chars == ""' }
