package org.goconform.properties.broken;

import java.util.List;

/** Faults of a compiler or an interpreter: a statement is taken for a slightly different one. */
final class Miscompilations {
  private Miscompilations() {}

  static List<Fault> ofValues() {
    return List.of(
        Fault.of("small integers have 32 bits")
            .rewriting("\\b(u?)int(8|16)\\b", "$1int32")
            .failing("value.integer-range", "program.arithmetic", "layout.number-sizes"),
        Fault.of("a character is an int")
            .rewriting(":= ('\\w')", ":= int($1)")
            .failing("value.byte-and-rune"),
        Fault.of("a declaration in a loop runs once")
            .rewriting("^(for .*\\n)((?:var x|[xs] :=) .*\\n)", "$2$1")
            .failing("value.zero", "literal.is-fresh", "slice.make.zeroed"),
        Fault.of("arrays and structs are references")
            .rewriting("^b := (a|c\\S+)$", "b := &$1")
            .failing("value.struct-copy", "array.assignment-copies", "array.element-copies"),
        Fault.of("an interface points to its variable")
            .rewriting("println\\(held\\.\\(\\w+\\)", "println(x")
            .failing("value.interface-copy"),
        Fault.of("new of a variable is its address")
            .rewriting("new\\(x\\)", "&x")
            .failing("value.new-from-value"),
        Fault.of("raw literals have escapes")
            .rewriting("`([^`\\n\"]*)`", "\"$1\"")
            .failing("string.literal.raw"),
        Fault.of("a hex escape is a code point")
            .rewriting("\\\\x(..)", "\\\\u00$1")
            .failing("string.literal.byte-escapes"),
        Fault.of("source text is normalised")
            .rewriting("e\u0301", "\u00e9")
            .failing("string.literal.code-points"),
        Fault.of("a range over converted bytes reads the bytes")
            .rewriting("range string\\(b\\)", "range b")
            .failing("string.convert.temporary"),
        Fault.of("arrays are passed by reference")
            .rewriting("change\\(b \\[(\\d)", "change(b *[$1")
            .rewriting("change\\(a\\)", "change(&a)")
            .failing("array.call-copies"),
        Fault.of("an unused element is not checked")
            .rewriting("^_ = a\\[(\\w+)]", "_, _ = a, $1")
            .failing("array.index-bounds"),
        Fault.of("len evaluates every array")
            .rewriting("println\\(n, len\\((.*?)\\),", "_ = $1\n$0")
            .failing("array.length-is-constant"),
        Fault.of("len evaluates no array")
            .rewriting("func f\\(\\) \\(result (.*)\\) \\{", "var r $1\n$0")
            .rewriting("(len|cap)\\(f\\(\\)", "$1(r")
            .failing("array.length-runs-calls"),
        Fault.of("blank fields are ordinary fields")
            .rewriting("^_ (?!=)", "blank ")
            .failing("compare.struct", "map.key.blank-fields"),
        Fault.of("keys in a literal are ignored")
            .rewriting("\\b\\d+: ", "")
            .failing("literal.positions", "literal.length"),
        Fault.of("a literal is built in place")
            .rewriting("^x = \\S+\\{(x\\[\\d]), ", "x[0] = $1\n$0")
            .failing("literal.reads-before-store"));
  }

  static List<Fault> ofSlicesAndMaps() {
    return List.of(
        Fault.of("clear runs on to the end")
            .rewriting("clear\\(s\\[(\\d*):\\d+]\\)", "clear(s[$1:])")
            .failing("slice.clear"),
        Fault.of("a conversion to an array shares")
            .rewriting("^a := (\\[\\d+]\\S+)\\(s\\[", "a := (*$1)(s[")
            .failing("slice.convert.to-array"),
        Fault.of("a slice argument is copied")
            .rewriting("func change\\(b \\[].*\\n", "$0b = append(b[:0:0], b...)\n")
            .failing("slice.alias.header-is-copied"),
        Fault.of("a converted slice is copied")
            .rewriting("List\\(a\\)", "List(append(a[:0:0], a...))")
            .failing("slice.alias.conversion-shares"),
        Fault.of("copy is deep")
            .rewriting(
                "copy\\(b, a\\)", "for i := range a {\nb[i] = append(a[i][:0:0], a[i]...)\n}")
            .failing("slice.alias.copy-is-shallow"),
        Fault.of("append stores each value as it reads it")
            .rewriting(
                "s = append\\((s\\[:\\d]), (s\\[\\d]), ", "t := append($1, $2)\ns = append(t, ")
            .failing("slice.copy.append-own-elements"),
        Fault.of("append spreads any slice")
            .rewriting("append\\(s, inner\\)", "append(s, inner...)")
            .failing("slice.append.slice-as-element"),
        Fault.of("variadic arguments are appended to an empty slice")
            .rewriting("s \\.\\.\\.(\\S+)\\) \\{\\n", "$0s = append(make([]$1, 0, 4), s...)\n")
            .failing("slice.variadic"),
        Fault.of("a miss leaves the target alone")
            .rewriting(
                "^(\\S+), ok = (m\\[.*])$", "if found, is := $2; is {\n$1 = found\n}\n_, ok = $2")
            .failing("map.entry.comma-ok", "map.nil.comma-ok"),
        Fault.of("an element that was read stays in its slot")
            .rewriting("(?s)v := (m\\[\\d+])(.*)println\\(v\\)", "v := $1$2_ = v\nprintln($1)")
            .failing("map.entry.element-is-copied"),
        Fault.of("a callee gets a map of its own")
            .rewriting("func fill\\(alias (.*)\\) \\{\\n", "$0alias = $1{}\n")
            .failing("map.shared"),
        Fault.of("a map points to its key's variable")
            .rewriting("(m\\[key] = 7\\n)((?:key.*\\n)+)", "$2$1")
            .failing("map.key.is-copied"));
  }

  static List<Fault> ofStatements() {
    return List.of(
        Fault.of("a range is a three-clause loop")
            .rewriting("for i, v := range ([xs]) \\{", "for i := 0; i < len($1); i++ {\nv := $1[i]")
            .failing("range.indices", "range.operand-once"),
        Fault.of("a range copies what a pointer points to")
            .rewriting("range &a ", "range a ")
            .failing("range.sees-writes"),
        Fault.of("a range does not copy an array")
            .rewriting("range a ", "range &a ")
            .failing("range.array-is-copied"),
        Fault.of("a range evaluates every array")
            .rewriting("range \\*x ", "range x[:] ")
            .failing("range.indices-only"),
        Fault.of("a range sets its index first")
            .rewriting("for i, to\\[i] = range s \\{", "for i = range s {\nto[i] = s[i]")
            .failing("range.assigns-targets"),
        Fault.of("a loop has one set of variables")
            .rewriting("for _, v := range s ", "v := s[0]\nfor _, v = range s ")
            .failing("range.fresh-variables"),
        Fault.of("a range includes its integer")
            .rewriting("range (\\d+) ", "range $1+1 ")
            .failing("range.integer"),
        Fault.of("the right side runs first")
            .rewriting("^(\\w\\[at\\(1, 1\\)]) = (.*)", "t := $2\n$1 = t")
            .failing("order.calls"),
        Fault.of("both operands of a logical operator run")
            .rewriting("ok := (.*) (&&|\\|\\|) (.*)", "l, r := $1, $3\nok := l $2 r")
            .failing("order.short-circuit"),
        Fault.of("a tuple assignment is two assignments")
            .rewriting(
                "^\\s*([\\w\\[\\].]+), ([\\w\\[\\].]+) = ([^,\\n]+), ([^,\\n]+)$",
                "$1 = $3\n$2 = $4")
            .failing("order.operands-first", "program.evaluation-order"),
        Fault.of("results are stored from right to left")
            .rewriting(
                "^(x\\[\\d]), (x\\[\\d]) = results", "a, b := results()\n$2, $1 = b, a\nresults")
            .failing("order.stores"),
        Fault.of("targets are checked before any store")
            .rewriting("^x\\[0], (\\S+), x\\[1] =", "$1, x[0], x[1] =")
            .failing("order.panic-keeps-earlier-stores"),
        Fault.of("an increment is expanded as text")
            .rewriting("(get\\(\\)\\[.*])\\+\\+", "$1 = $1 + 1")
            .failing("order.update-evaluates-once"),
        Fault.of("a panic's value is a string")
            .rewriting(
                "recover\\(\\)\\.\\(error\\)", "interface{}(\"fault\").(error)\n_ = recover()")
            .failing("order.panic-is-an-error"),
        Fault.of("a deferred call runs at once")
            .rewriting("\\bdefer ", "")
            .failing("program.control-flow"));
  }
}
