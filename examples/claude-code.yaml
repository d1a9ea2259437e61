# A starter policy for Claude Code. Reading, editing, building, testing and committing in the conversation's project go
# through. Whatever else touches the machine or leaves it is put to the person at the terminal. docs/shell.md tells what
# the pack holds, and how to add your own programs.
#
# A build or a test runs code that the agent wrote. Give the agent a user or a container that holds only the project.
include: [coding-agent]
agent: claude-code
roles: [coding-agent]

# An MCP tool that the catalogue does not name waits at a human gate. To answer at the terminal instead, name its server:
#
# tools:
#   "mcp:github:*": { tier: 3, reversible: false, terminal: true, standing: 1d }
