package org.goconform.properties.broken;

import static org.goconform.properties.broken.Edit.each;
import static org.goconform.properties.broken.Edit.onEntry;
import static org.goconform.properties.broken.Replacement.expression;
import static org.goconform.properties.broken.Replacement.statements;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.properties.general.Quote;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** Faults in what methods, interfaces, embedded fields and type parameters do with a value. */
final class TypeFaults {
  private TypeFaults() {}

  static List<Fault> ofMethods() {
    return List.of(
        Fault.of("a value receiver is passed by reference")
            .with(each(FunctionDeclaration.class, TypeFaults::byReference))
            .failing(
                "method.receiver.value-is-copied",
                "method.receiver.elements",
                "method.value.copies-receiver"),
        Fault.of("a pointer receiver points to a copy")
            .with(
                onEntry(
                    method -> Stream.ofNullable(method.receiver()),
                    Type::isPointer,
                    "own_ := *_1; _1 = &own_"))
            .failing(
                "method.receiver.pointer-shares",
                "method.expression",
                "embed.receiver",
                "generic.methods",
                "program.methods"),
        Fault.of("a method value selects its method at each call")
            .with(
                statements("_1 := _2._3")
                    .where(1, type -> type instanceof FuncType it && it.parameters().isEmpty())
                    .by("_1 := func() { _2._3() }"))
            .failing(
                "method.value.copies-receiver", "method.value.keeps-pointer", "embed.interface"),
        Fault.of("a deferred method gets its receiver when it runs")
            .with(statements("defer _1._2()").by("defer func() { _1._2() }()"))
            .failing("method.receiver.deferred"),
        Fault.of("a value method does not follow the pointer that it is called on")
            .with(each(FunctionDeclaration.class, TypeFaults::byReference))
            .failing(
                "method.receiver.nil-pointer", "method.value.nil-operand", "embed.nil-pointer"));
  }

  static List<Fault> ofInterfaces() {
    return List.of(
        Fault.of("every entry of a method table is the first")
            .in("Interfaces.method", call -> call.proceedWith(2, 0))
            .failing("interface.dispatch"),
        Fault.of("a pointer is followed as it goes into an interface")
            .with(expression("_1(&_2)").whereType(1, Type::isInterface).by("_1(_2)"))
            .failing("interface.holds-copy", "method.value.of-interface"),
        Fault.of("an interface that holds nil is nil")
            .with(
                expression("_1 == nil")
                    .where(1, Type::isInterface)
                    .find(
                        2,
                        m -> m.meaning.declaredType(type -> type.hasNil() && !type.isInterface()))
                    .by(
                        "func(i any) bool { v, ok := i.(_2); return i == nil || ok && v == nil }(_1)"))
            .failing("interface.typed-nil"),
        Fault.of("types with the same values are one dynamic type")
            .with(
                expression("_1(_2)")
                    .whereType(1, type -> type instanceof Named && !type.isInterface())
                    .find(
                        3,
                        m ->
                            m.meaning.declaredType(
                                type -> type.underlying().equals(m.type(1).underlying())))
                    .by("_3(_2)"))
            .failing("interface.equality"),
        Fault.of("a value has the methods of its pointer")
            .with(each(FunctionDeclaration.class, (method, meaning) -> byValue(method)))
            .failing("interface.assert.method-set", "embed.method-set"),
        Fault.of("a failed assertion leaves its target alone")
            .with(statements("_1, _2 = _3.(_4)").by("if _, _2 = _3.(_4); _2 { _1 = _3.(_4) }"))
            .failing("interface.assert.miss-gives-zero"),
        Fault.of("no method table is built at run time")
            .in(
                "Interfaces.test Interfaces.match",
                call ->
                    ((Type) call.arguments()[1]).underlying() instanceof InterfaceType
                        ? call.proceedWith(2, call.memory().zero(call.type()))
                        : call.proceed())
            .failing("interface.convert.keeps-value", "interface.switch.first-match"));
  }

  static List<Fault> ofStructs() {
    return List.of(
        Fault.of("a promoted field is written in a copy of the embedded struct")
            .with(
                statements("_1._2 = _3")
                    .when(m -> m.fields(1).anyMatch(field -> promotes(field, m.node(2))))
                    .by("{ own_ := _1; own_._2 = _3 }"))
            .failing("embed.promotion"),
        Fault.of("a selector searches the first field to its bottom")
            .with(
                expression("_1._2")
                    .find(
                        3,
                        m ->
                            m.fields(1)
                                .filter(field -> promotes(field, m.node(2)))
                                .findFirst()
                                .map(StructType.Field::name))
                    .by("_1._3._2"))
            .failing("embed.depth"),
        Fault.of("a struct that embeds is a reference")
            .with(
                statements("_1 := _2")
                    .when(m -> m.meaning.isVariable(m.node(2)))
                    .when(m -> m.fields(2).anyMatch(StructType.Field::embedded))
                    .by("_1 := &_2"))
            .failing("embed.copy"),
        Fault.of("embedded pointers are compared by what they point to")
            .with(
                expression("_1 == _2")
                    .find(
                        3,
                        m ->
                            m.fields(1)
                                .filter(field -> field.embedded() && field.type().isPointer())
                                .findFirst()
                                .map(StructType.Field::name))
                    .by("*_1._3 == *_2._3"))
            .failing("embed.equality"),
        Fault.of("tags are dropped")
            .with(
                each(
                    Field.class,
                    (it, meaning) -> new Field(it.site(), it.names(), it.variadic(), it.type())))
            .failing("struct.tag.identity"),
        Fault.of("a conversion of a struct shares it")
            .with(
                statements("_1 := _2(_3)")
                    .whereType(2, type -> type.underlying() instanceof StructType)
                    .by("_1 := (*_2)(&_3)"))
            .failing("struct.tag.conversion"));
  }

  static List<Fault> ofTypeParameters() {
    return List.of(
        Fault.of("a variable of a type parameter is zeroed only once")
            .with(
                statements("for _1; _2; _3 { var _4 _5; _9 }")
                    .where(5, TypeParameter.class::isInstance)
                    .by("var _4 _5; for _1; _2; _3 { _9 }"))
            .failing("generic.zero"),
        Fault.of("a value of a type parameter is a reference")
            .with(
                statements("_1 := *_2; _9")
                    .where(1, TypeParameter.class::isInstance)
                    .let(3, m -> Quote.go("*_1", m.arguments()))
                    .let(9, m -> m.meaning.substitute(m.block(9), m.node(1), m.node(3)))
                    .by("_1 := _2; _9"))
            .failing("generic.copy"),
        Fault.of("a method of a generic type gets a copy of its receiver")
            .with(each(FunctionDeclaration.class, (method, meaning) -> byValue(method)))
            .failing("generic.container"),
        Fault.of("a slice of a type parameter is copied")
            .with(
                expression("_1[_2:_3]")
                    .where(1, TypeParameter.class::isInstance)
                    .by("append(_1[:0:0], _1[_2:_3]...)"))
            .failing("generic.slice-shares"),
        Fault.of("an array argument is passed by reference")
            .with(Miscompilations.PASSING_ADDRESSES)
            .failing("generic.operations"),
        Fault.of("values of a type parameter are compared by address")
            .with(
                expression("_1 == _2")
                    .whereVariable(1, TypeParameter.class::isInstance)
                    .whereVariable(2, TypeParameter.class::isInstance)
                    .by("&_1 == &_2"))
            .failing("generic.comparable"),
        Fault.of("a comparison in generic code never panics")
            .with(onEntry(TypeParameter.class::isInstance, "defer func() { recover() }()"))
            .failing("generic.comparable-panics"),
        Fault.of("a type argument is known only by its shape")
            .with(
                each(
                    TypeSpec.class,
                    (it, meaning) ->
                        meaning.is(it.type(), Basic.class::isInstance)
                            ? new TypeSpec(it.site(), it.name(), true, it.type())
                            : it))
            .failing("generic.instances", "generic.dynamic-type"));
  }

  private static Node byReference(FunctionDeclaration method, Meaning meaning) {
    Field receiver = method.receiver();
    if (receiver == null || receiver.type() instanceof Unary) {
      return method;
    }
    Node body = method.body();
    for (Name name : receiver.names()) {
      body = meaning.substitute(body, name, Build.star(name));
    }
    return Edit.rebuilt(method, Edit.retyped(receiver, Build.star(receiver.type())), (Block) body);
  }

  private static Node byValue(FunctionDeclaration method) {
    Field receiver = method.receiver();
    return receiver != null && receiver.type() instanceof Unary pointer
        ? Edit.rebuilt(method, Edit.retyped(receiver, pointer.operand()), method.body())
        : method;
  }

  private static boolean promotes(StructType.Field field, Node name) {
    return field.embedded() && !Selection.candidates(field.type(), ((Name) name).text()).isEmpty();
  }
}
