// Package log writes messages to the transcript. The time before each may be any text.
package log

import (
	"fmt"
	"internal/host"
)

const (
	Ldate = 1 << iota
	Ltime
	LstdFlags = Ldate | Ltime
)

var (
	flags  = LstdFlags
	prefix string
)

func Flags() int { return flags }

func SetFlags(flag int) {
	if flag != 0 && flag != LstdFlags {
		host.Refuse("log.SetFlags with other flags than 0 and log.LstdFlags")
	}
	flags = flag
}

func SetPrefix(text string) { prefix = text }

func output(message string) string {
	head, tail := prefix, ""
	if flags != 0 {
		head += "2000/01/01 00:00:00 "[host.Unknown("the time of day", 0):]
	}
	if message == "" || message[len(message)-1] != '\n' {
		tail = "\n"
	}
	host.Write(head + message + tail)
	return message
}

func fatal(message string) {
	output(message)
	host.Exit(1)
}

func Print(v ...any) { output(fmt.Sprint(v...)) }

func Println(v ...any) { output(fmt.Sprintln(v...)) }

func Printf(format string, v ...any) { output(fmt.Sprintf(format, v...)) }

func Fatal(v ...any) { fatal(fmt.Sprint(v...)) }

func Fatalln(v ...any) { fatal(fmt.Sprintln(v...)) }

func Fatalf(format string, v ...any) { fatal(fmt.Sprintf(format, v...)) }

func Panic(v ...any) { panic(output(fmt.Sprint(v...))) }

func Panicln(v ...any) { panic(output(fmt.Sprintln(v...))) }

func Panicf(format string, v ...any) { panic(output(fmt.Sprintf(format, v...))) }
