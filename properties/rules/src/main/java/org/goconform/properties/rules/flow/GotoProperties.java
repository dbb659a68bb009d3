package org.goconform.properties.rules.flow;

import static org.goconform.properties.generators.Family.SIZED;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.Size;
import org.goconform.properties.generators.GoType;
import org.goconform.properties.generators.Index;
import org.goconform.properties.generators.Lines;
import org.goconform.properties.generators.Of;
import org.goconform.properties.generators.Row;
import org.goconform.properties.generators.Script;
import org.goconform.properties.kit.Conformance;
import org.goconform.properties.kit.Go;
import org.goconform.properties.kit.Rule;

@PropertyDefaults(tries = 100)
class GotoProperties extends Conformance {
  @Property
  @Rule("goto.fresh-variables")
  void eachJumpBackOverADeclarationMakesAnotherVariable(
      @ForAll @Of(SIZED) @Size(min = 2, max = 4) Row row,
      @ForAll boolean captured,
      @ForAll Script go) {
    GoType type = go.use(row).type();

    go.zero("kept", Go.text(captured ? "[]func() $1" : "[]*$1", type))
        .then("again:")
        .then(go.oneOf("var x $1", "x := $2", "var x, _ = $2, 0"), type, type.typed(0))
        .print(type, "x")
        .then("kept = append(kept, $1)", captured ? "func() " + type + " { return x }" : "&x")
        .then("x = $1", type.computed("len(kept)"))
        .then("if len(kept) < $1 {\ngoto again\n}", go.operand(row.size()))
        .then(
            "for _, each := range kept {\nv := $1\n$2\n}",
            captured ? "each()" : "*each",
            type.printing("v"));

    List<String> lines = Lines.of(Row.zeros(type, row.size()), row);
    check(go.source(), outcome -> assertThat(outcome).printed(lines));
  }

  @Property
  @Rule("goto.keeps-variables")
  void aJumpOutOfALoopLeavesEveryVariableAsItWas(
      @ForAll @Size(min = 1, max = 6) Row row, @ForAll Index index, @ForAll Script go) {
    GoType type = row.declare(go, "s").type();
    int stop = index.in(row);
    String at = go.operand(stop);

    go.zero("seen", row.arrayType())
        .zero("i", "int")
        .then(
            go.oneOf(
                "for i = range s {\n$1\n}",
                "for ; i < len(s); i++ {\n$1\n}",
                "next:\n{\n$1\n}\nif i++; i < len(s) {\ngoto next\n}"),
            "seen[i] = s[i]\n"
                + Go.text(
                    go.oneOf(
                        "if i == $1 {\ngoto done\n}",
                        "switch i {\ncase $1:\ngoto done\n}",
                        "for i := i; i == $1; i++ {\ngoto done\n}"),
                    at))
        .then("i = -1\ndone:\nprintln(i)")
        .printAll(type, "seen");

    Row seen = Row.zeros(type, row.size()).overwrite(0, row.slice(0, stop + 1));
    check(go.source(), outcome -> assertThat(outcome).printed(Lines.of(stop, seen)));
  }
}
