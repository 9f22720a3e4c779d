#!/bin/sh
# A bot that knows no rules, and always plays the first legal move:
#     homestretch arena ludo "sh examples/shell_bot.sh" random
while read -r word first others; do
    case $word in
        start) echo ready ;;
        choose) echo "$first" ;;
    esac
done
