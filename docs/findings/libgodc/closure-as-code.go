// goconform reproducer, format 1
// rule:    compare.uncomparable-panics
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   crash (the runtime called a closure as if it were code)
// problem: crashed: the runtime called a closure as if it were code
// message: the runtime called a closure as if it were code
// message: at 0x8c0c4608 (driver.Equals0..f)
// message: at 0x8c0ad6da (driver.Equal10+0xa)
// message: 8c0c45fc  7170  add #112,r1
// message: 8c0c45fe  8c0b  .word 0x8c0b
// message: 8c0c4600  8f04  bf.s 0x8c0c460c
// message: 8c0c4602  8c0b  .word 0x8c0b
// message: 8c0c4604  7154  add #84,r1
// message: 8c0c4606  8c0b  .word 0x8c0b
// message: > 8c0c4608  8ee8  .word 0x8ee8
// message: 8c0c460a  8c0b  .word 0x8c0b
// message: 8c0c460c  7138  add #56,r1
// want:    | true
// got:     | (crashes)

package main

var a interface{}

func main() {
	a = interface{}([0]interface{}{})
	println(a == a)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ntrue\ngot:")
}
