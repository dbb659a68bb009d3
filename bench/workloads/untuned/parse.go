// A tokenizer and a recursive-descent parser that builds a tree, which is then evaluated.
package main

type expr interface {
	value(env map[string]int) int
}

type number int
type name string
type binary struct {
	op          byte
	left, right expr
}

func (n number) value(env map[string]int) int { return int(n) }
func (n name) value(env map[string]int) int   { return env[string(n)] }

func (b *binary) value(env map[string]int) int {
	left, right := b.left.value(env), b.right.value(env)
	switch b.op {
	case '+':
		return left + right
	case '-':
		return left - right
	}
	return left * right
}

type parser struct {
	text string
	at   int
}

func (p *parser) peek() byte {
	for p.at < len(p.text) && p.text[p.at] == ' ' {
		p.at++
	}
	if p.at == len(p.text) {
		return 0
	}
	return p.text[p.at]
}

func (p *parser) sum() expr {
	e := p.product()
	for op := p.peek(); op == '+' || op == '-'; op = p.peek() {
		p.at++
		e = &binary{op, e, p.product()}
	}
	return e
}

func (p *parser) product() expr {
	e := p.atom()
	for p.peek() == '*' {
		p.at++
		e = &binary{'*', e, p.atom()}
	}
	return e
}

func (p *parser) atom() expr {
	first := p.peek()
	if first == '(' {
		p.at++
		e := p.sum()
		p.at++
		return e
	}
	start, n := p.at, 0
	for ; p.at < len(p.text) && p.text[p.at] >= '0'; p.at++ {
		n = 10*n + int(p.text[p.at]-'0')
	}
	if first > '9' {
		return name(p.text[start:p.at])
	}
	return number(n)
}

func main() {
	text := "width"
	for i := 0; i < 12; i++ {
		text = "(" + text + " + 17 * height) * (depth - 305) - 4 * (x + y * 12)"
	}
	env := map[string]int{"width": 3, "height": 5, "depth": 7, "x": 11}
	total := 0
	for round := 0; round < 6000; round++ {
		env["y"] = round
		total += (&parser{text: text}).sum().value(env)
	}
	println(total)
}
