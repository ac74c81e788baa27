# Completion for fish. The candidates come from the program's own option table.

function __ftrace_live_complete
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l typed (commandline --current-token --cut-at-cursor)
    set -l current (printf '%s\n' "$typed" | string replace -ra '[\\\\"\']' '')
    set -l program (string replace -r '^~/' $HOME/ -- $words[1])
    set -l answer ($program --complete $words[2..] "$current" 2>/dev/null)
    set -l head (string split --max 1 \t -- $answer[1])
    set -l settled "$head[2]"
    set -l rest (string sub --start (math (string length -- $settled) + 1) -- "$typed")

    set -l candidates
    switch "$head[1]"
        case command
            set -l traced (string escape -- $words[(math $settled + 2)..])
            complete --do-complete (string join ' ' -- $traced "$typed")
            return
        case file
            # For a command that it does not know, fish offers files.
            set candidates (complete --do-complete "__ftrace_live_unknown $rest")
        case directory
            set candidates (__fish_complete_directories "$rest")
        case user
            set candidates (__fish_complete_users)
        case words
            set candidates $answer[2..]
    end
    string join \n -- $settled$candidates
end

complete --command ftrace-live --no-files --arguments '(__ftrace_live_complete)'
