// goconform reproducer, format 1
// rule:    generic.copy
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   rejected (undefined type for) with {a batch}
// fault:   rejected
// problem: did not build: undefined type for P
// batch:   2 programs
// message: undefined type for P
// message: conform.go:3:26: undefined type for P
// want:    | @goconform begin 987e5b1e1 @
// want:    | @goconform returned 987e5b1e1 @
// got:     | (does not build)

package main

func exchange_goconform1[P int]() {}

func main_goconform1() { exchange_goconform1() }

var goconformRunning string

func goconformRun(label string, program func()) {
	defer goconformRecover()
	goconformRunning = label
	println("@goconform begin", label, "@")
	program()
	goconformRunning = ""
	println("@goconform returned", label, "@")
}

func goconformRecover() {
	value := recover()
	if goconformRunning == "" {
		return
	}
	println("@goconform panicked", goconformRunning, "@")
	if err, ok := value.(error); ok {
		println(err.Error())
	} else if text, ok := value.(string); ok {
		println(text)
	}
}

var goconformSkip = "goconform-skip:000000"

func main() {
	skip := 0
	for i := 15; i < len(goconformSkip); i++ {
		skip = skip*10 + int(goconformSkip[i]) - 48
	}
	if skip <= 0 {
		goconformRun("987e5b1e1", main_goconform1)
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\n@goconform begin 987e5b1e1 @\n@goconform returned 987e5b1e1 @\ngot:")
}
