package org.goconform.properties.broken;

import static java.util.Objects.requireNonNull;
import static org.goconform.properties.broken.Edit.each;
import static org.goconform.properties.broken.Edit.onEntry;
import static org.goconform.properties.broken.Replacement.expression;
import static org.goconform.properties.broken.Replacement.statements;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.goconform.properties.general.Quote;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** Faults of a compiler or an interpreter: a statement is taken for a slightly different one. */
final class Miscompilations {
  /** A call of a declared function passes the address of each array. */
  static final Edit PASSING_ADDRESSES =
      each(Expression.Call.class, Miscompilations::passingAddresses);

  private Miscompilations() {}

  static List<Fault> ofValues() {
    return List.of(
        Fault.of("small integers have 32 bits")
            .with(each(Name.class, (name, meaning) -> meaning.isType(name) ? widened(name) : name))
            .failing("value.integer-range", "program.arithmetic", "layout.number-sizes"),
        Fault.of("a character is an int")
            .with(
                statements("_1 := _2")
                    .when(m -> m.node(2) instanceof Literal it && it.kind() == Literal.Kind.RUNE)
                    .by("_1 := int(_2)"))
            .failing("value.byte-and-rune"),
        Fault.of("a declaration in a loop runs once")
            .with(
                statements("for _1; _2; _3 { _4; _9 }")
                    .when(
                        m ->
                            m.node(4) instanceof Var
                                || (m.node(4) instanceof Assignment it && it.declares()))
                    .by("_4; for _1; _2; _3 { _9 }"))
            .failing("value.zero", "literal.is-fresh", "slice.make.zeroed"),
        Fault.of("arrays and structs are references")
            .with(
                statements("_1 := _2")
                    .whereVariable(
                        2, type -> type.isArray() || type.underlying() instanceof StructType)
                    .by("_1 := &_2"))
            .failing("value.struct-copy", "array.assignment-copies", "array.element-copies"),
        Fault.of("an interface points to its variable")
            .with(
                statements("_1 := _2; _9")
                    .where(2, Type::isInterface)
                    .find(
                        3,
                        m ->
                            m.node(2).find(Name.class).stream()
                                .filter(m.meaning::isVariable)
                                .findFirst())
                    .let(
                        9,
                        m ->
                            m.block(9)
                                .rewrite(
                                    node ->
                                        node instanceof Assertion it
                                                && it.operand().equals(m.node(1))
                                            ? m.node(3)
                                            : node))
                    .by("_1 := _2; _ = _1; _9"))
            .failing("value.interface-copy"),
        Fault.of("new of a variable is its address")
            .with(expression("new(_1)").whereVariable(1, type -> true).by("&_1"))
            .failing("value.new-from-value"),
        Fault.of("raw literals have escapes")
            .with(strings(text -> text.replace('`', '"')))
            .failing("string.literal.raw"),
        Fault.of("a hex escape is a code point")
            .with(strings(text -> text.replace("\\x", "\\u00")))
            .failing("string.literal.byte-escapes"),
        Fault.of("source text is normalised")
            .with(strings(text -> text.replace("e\u0301", "\u00e9")))
            .failing("string.literal.code-points"),
        Fault.of("a range over converted bytes reads the bytes")
            .with(
                statements("for _7 := range string(_1) { _9 }")
                    .where(1, Type::isSlice)
                    .by("for _7 := range _1 { _9 }"))
            .failing("string.convert.temporary"));
  }

  static List<Fault> ofArraysAndLiterals() {
    return List.of(
        Fault.of("arrays are passed by reference")
            .with(each(Signature.class, Miscompilations::takingAddresses))
            .with(PASSING_ADDRESSES)
            .failing("array.call-copies"),
        Fault.of("an unused element is not checked")
            .with(statements("_ = _1[_2]").where(1, Type::isArray).by("_, _ = _1, _2"))
            .failing("array.index-bounds"),
        Fault.of("len evaluates every array")
            .with(
                statements("_1(_7, len(_2), _8)")
                    .where(2, Type::isArray)
                    .by("_ = _2; _1(_7, len(_2), _8)"))
            .failing("array.length-is-constant"),
        Fault.of("len evaluates no array")
            .with(
                expression("len(_1)")
                    .where(1, Type::isArray)
                    .let(2, m -> requireNonNull(m.type(1).array()).length())
                    .by("_2"))
            .failing("array.length-runs-calls"),
        Fault.of("blank fields are ordinary fields")
            .with(
                each(
                    Field.class,
                    (field, meaning) ->
                        field.rewrite(
                            node -> node.equals(Build.blank()) ? Build.name("blank_") : node)))
            .failing("compare.struct", "map.key.blank-fields"),
        Fault.of("keys in a literal are ignored")
            .with(
                each(
                    Element.class,
                    (it, meaning) ->
                        it.key() instanceof Literal ? Build.element(null, it.value()) : it))
            .failing("literal.positions", "literal.length"),
        Fault.of("a literal is built in place")
            .with(
                statements("_1 = _2")
                    .where(2, Type::isArray)
                    .where(2, Composite.class)
                    .find(
                        3,
                        m -> m.node(2).find(Element.class).stream().findFirst().map(Element::value))
                    .by("_1[0] = _3; _1 = _2"))
            .failing("literal.reads-before-store"));
  }

  static List<Fault> ofSlicesAndMaps() {
    return List.of(
        Fault.of("clear runs on to the end")
            .with(expression("clear(_1[_2:_3])").by("clear(_1[_2:])"))
            .failing("slice.clear"),
        Fault.of("a conversion to an array shares")
            .with(
                statements("_1 := _2(_3)")
                    .whereType(2, Type::isArray)
                    .where(3, Type::isSlice)
                    .by("_1 := (*_2)(_3)"))
            .failing("slice.convert.to-array"),
        Fault.of("a slice argument is copied")
            .with(onEntry(Type::isSlice, "_1 = append(_1[:0:0], _1...)"))
            .failing("slice.alias.header-is-copied"),
        Fault.of("a converted slice is copied")
            .with(
                expression("_1(_2)")
                    .whereType(1, Type::isSlice)
                    .whereVariable(2, Type::isSlice)
                    .by("_1(append(_2[:0:0], _2...))"))
            .failing("slice.alias.conversion-shares"),
        Fault.of("copy is deep")
            .with(
                statements("copy(_1, _2)")
                    .where(2, type -> type.isSlice() && type.element().isSlice())
                    .by("for i_, v_ := range _2 { _1[i_] = append(v_[:0:0], v_...) }"))
            .failing("slice.alias.copy-is-shallow"),
        Fault.of("append stores each value as it reads it")
            .with(
                statements("_1 = append(_2, _3, _4, _9)")
                    .by("{ s_ := append(_2, _3); _1 = append(s_, _4, _9) }"))
            .failing("slice.copy.append-own-elements"),
        Fault.of("append spreads any slice")
            .with(expression("append(_1, _2)").where(2, Type::isSlice).by("append(_1, _2...)"))
            .failing("slice.append.slice-as-element"),
        Fault.of("variadic arguments are appended to an empty slice")
            .with(
                onEntry(
                    function -> function.signature().parameters().stream().filter(Field::variadic),
                    Type::isSlice,
                    "_1 = append(make([]_2, 0, 4), _1...)"))
            .failing("slice.variadic"),
        Fault.of("a miss leaves the target alone")
            .with(statements("_1, _2 = _3[_4]").by("if _, _2 = _3[_4]; _2 { _1 = _3[_4] }"))
            .failing("map.entry.comma-ok", "map.nil.comma-ok"),
        Fault.of("an element that was read stays in its slot")
            .with(
                statements("_1 := _2[_3]; _9")
                    .where(2, Type::isMap)
                    .let(4, m -> Quote.go("_2[_3]", m.arguments()))
                    .let(9, m -> m.meaning.substitute(m.block(9), m.node(1), m.node(4)))
                    .by("_9"))
            .failing("map.entry.element-is-copied"),
        Fault.of("a callee gets a map of its own")
            .with(onEntry(Type::isMap, "_1 = make(_2)"))
            .failing("map.shared"),
        Fault.of("a map points to its key's variable")
            .with(
                statements("_1[_2] = _3; _2 = _4").where(1, Type::isMap).by("_2 = _4; _1[_2] = _3"))
            .failing("map.key.is-copied"));
  }

  static List<Fault> ofStatements() {
    return List.of(
        Fault.of("a range is a three-clause loop")
            .with(
                statements("for _1, _2 := range _3 { _9 }")
                    .where(1, Type::isInteger)
                    .whereVariable(3, type -> type.isArray() || type.isSlice())
                    .by("for _1 := 0; _1 < len(_3); _1++ { _2 := _3[_1]; _9 }"))
            .failing("range.indices", "range.operand-once"),
        Fault.of("a range copies what a pointer points to")
            .with(
                statements("for _7 := range _1 { _9 }")
                    .where(1, Type::isPointer)
                    .by("for _7 := range *_1 { _9 }"))
            .failing("range.sees-writes"),
        Fault.of("a range does not copy an array")
            .with(
                statements("for _7 := range _1 { _9 }")
                    .whereVariable(1, Type::isArray)
                    .by("for _7 := range &_1 { _9 }"))
            .failing("range.array-is-copied"),
        Fault.of("a range evaluates every array")
            .with(statements("for _7 := range *_1 { _9 }").by("for _7 := range (*_1)[:] { _9 }"))
            .failing("range.indices-only"),
        Fault.of("a range sets its index first")
            .with(
                statements("for _1, _2 = range _3 { _9 }")
                    .where(3, Type::isSlice)
                    .by("for _1 = range _3 { _2 = _3[_1]; _9 }"))
            .failing("range.assigns-targets"),
        Fault.of("a loop has one set of variables")
            .with(sharingVariables(Type::isSlice))
            .failing("range.fresh-variables"),
        Fault.of("a range includes its integer")
            .with(
                statements("for _7 := range _1 { _9 }")
                    .where(1, Type::isInteger)
                    .by("for _7 := range _1 + 1 { _9 }"))
            .failing("range.integer"),
        Fault.of("the right side runs first")
            .with(
                statements("_1[_2] = _3")
                    .where(3, Expression.Call.class)
                    .by("{ v_ := _3; _1[_2] = v_ }"))
            .failing("order.calls"),
        Fault.of("both operands of a logical operator run")
            .with(expression("_1 && _2").by("func(l, r bool) bool { return l && r }(_1, _2)"))
            .with(expression("_1 || _2").by("func(l, r bool) bool { return l || r }(_1, _2)"))
            .failing("order.short-circuit"),
        Fault.of("a tuple assignment is two assignments")
            .with(statements("_1, _2 = _3, _4").by("_1 = _3; _2 = _4"))
            .failing("order.operands-first", "program.evaluation-order"),
        Fault.of("results are stored from right to left")
            .with(statements("_1, _2 = _3(_9)").by("{ l_, r_ := _3(_9); _2, _1 = r_, l_ }"))
            .failing("order.stores"),
        Fault.of("targets are checked before any store")
            .with(statements("_1, _2, _7 = _3, _4, _8").by("_2, _1, _7 = _4, _3, _8"))
            .failing("order.panic-keeps-earlier-stores"),
        Fault.of("an increment is expanded as text")
            .with(statements("_1++").by("_1 = _1 + 1"))
            .failing("order.update-evaluates-once"),
        Fault.of("a panic's value is a string")
            .with(
                expression("recover()")
                    .by(
                        """
                    func(v any) any {
                      if e, ok := v.(error); ok { return e.Error() }
                      return v
                    }(recover())
                    """))
            .failing("order.panic-is-an-error"),
        Fault.of("a deferred call runs at once")
            .with(statements("defer _1(_9)").by("_1(_9)"))
            .failing("program.control-flow", "program.call-graphs", "defer"));
  }

  /** A range over such an operand declares its two variables once, before the loop. */
  static Edit sharingVariables(Predicate<Type> operand) {
    return statements("for _1, _2 := range _3 { _9 }")
        .where(3, operand)
        .let(4, m -> m.type(3).iterationTypes().get(0))
        .let(5, m -> m.type(3).iterationTypes().get(1))
        .by("{ var _1 _4; var _2 _5; for _1, _2 = range _3 { _9 } }");
  }

  private static Name widened(Name type) {
    return switch (type.text()) {
      case "int8", "int16" -> Build.name("int32");
      case "uint8", "uint16" -> Build.name("uint32");
      default -> type;
    };
  }

  /** A fault of the scanner, which changes what stands in each string literal. */
  private static Edit strings(UnaryOperator<String> change) {
    return each(
        Literal.class,
        (it, meaning) ->
            it.kind() == Literal.Kind.STRING
                ? Build.literal(it.kind(), change.apply(it.text()))
                : it);
  }

  private static Node takingAddresses(Signature signature, Meaning meaning) {
    List<Field> parameters =
        signature.parameters().stream()
            .map(
                it ->
                    meaning.is(it.type(), Type::isArray)
                        ? Edit.retyped(it, Build.star(it.type()))
                        : it)
            .toList();
    return new Signature(signature.site(), parameters, signature.results());
  }

  private static Node passingAddresses(Expression.Call call, Meaning meaning) {
    return meaning.symbol(call.function()) instanceof Symbol.Func
        ? call.withArguments(
            call.arguments().stream()
                .map(it -> meaning.is(it, Type::isArray) ? Build.address(it) : it)
                .toList())
        : call;
  }
}
