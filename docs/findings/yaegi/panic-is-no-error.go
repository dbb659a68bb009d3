// goconform reproducer, format 1
// rule:    order.panic-is-an-error
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   wrong output with {comma-ok assertion, defer, interface, recover}
// problem: printed "false", want "true"
// want:    | true
// got:     | false

package main

func main() {
	defer func() {
		_, ok := recover().(error)
		println(ok)
	}()
	var s []int
	println(s[0])
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ntrue\ngot:")
}
