#!/bin/sh
# What the launchers do when goconform itself cannot run.

# refuse MESSAGE ARGUMENT...: exits with 2. A report that the arguments name, and that an earlier
# run left complete, is removed first, so that it is not taken for this run's.
refuse() {
  echo "goconform: $1" >&2
  shift
  option=''
  for word; do
    case $option:$word in
      --json:* | --junit:* | --markdown:*) remove_report "$word" "$@" ;;
      *:--json=* | *:--junit=* | *:--markdown=*) remove_report "${word#*=}" "$@" ;;
    esac
    option=$word
  done
  exit 2
}

# remove_report FILE ARGUMENT...: a file that is also named as an input stays.
remove_report() (
  report=$1
  shift
  [ -f "$report" ] && [ ! -L "$report" ] || exit 0
  before=''
  for other; do
    case $before in
      --json | --junit | --markdown) ;;
      *) [ "$(readlink -f -- "$other")" != "$(readlink -f -- "$report")" ] || exit 0 ;;
    esac
    before=$other
  done
  if head -n 8 -- "$report" | grep -qE '^ *"complete": true|<testsuites name="goconform"|^## goconform: ' &&
    ! grep -qE '^## goconform: Incomplete|classname="goconform" name="run"' -- "$report"; then
    rm -f -- "$report"
  fi
)
