package org.goconform.properties.broken;

import java.util.List;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Type;

/** Faults in what methods, interfaces, embedded fields and type parameters do with a value. */
final class TypeFaults {
  private TypeFaults() {}

  static List<Fault> ofMethods() {
    return List.of(
        Fault.of("a value receiver is passed by reference")
            .rewriting("func \\(r T\\) (look|setCopy)\\(", "func (r *T) $1(")
            .failing(
                "method.receiver.value-is-copied",
                "method.receiver.elements",
                "method.value.copies-receiver"),
        Fault.of("a pointer receiver points to a copy")
            .rewriting("func \\(r \\*T\\) (set|change|swap)\\(.*\\n", "$0own := *r\nr = &own\n")
            .failing(
                "method.receiver.pointer-shares",
                "method.expression",
                "embed.receiver",
                "generic.methods"),
        Fault.of("a method value selects its method at each call")
            .rewriting("^(f|bound) := (\\S+\\.(look|peek))$", "$1 := func() { $2() }")
            .failing(
                "method.value.copies-receiver", "method.value.keeps-pointer", "embed.interface"),
        Fault.of("a deferred method gets its receiver when it runs")
            .rewriting("^defer (\\S+\\.look\\(\\))$", "defer func() { $1 }()")
            .failing("method.receiver.deferred"),
        Fault.of("a value method does not follow the pointer that it is called on")
            .rewriting("func \\((r )?T\\) m\\(", "func ($1*T) m(")
            .failing(
                "method.receiver.nil-pointer", "method.value.nil-operand", "embed.nil-pointer"));
  }

  static List<Fault> ofInterfaces() {
    return List.of(
        Fault.of("every entry of a method table is the first")
            .in("Interfaces.method", call -> call.proceedWith(2, 0))
            .failing("interface.dispatch"),
        Fault.of("a pointer is followed as it goes into an interface")
            .rewriting("Looker\\(&", "Looker(")
            .failing("interface.holds-copy", "method.value.of-interface"),
        Fault.of("an interface that holds nil is nil")
            .rewriting("println\\(i == nil,", "println(i == nil || i.isNil(),")
            .failing("interface.typed-nil"),
        Fault.of("types with the same values are one dynamic type")
            .rewriting("Wider\\(U", "Wider(T")
            .failing("interface.equality"),
        Fault.of("a value has the methods of its pointer")
            .rewriting("func \\(\\*T\\)", "func (T)")
            .failing("interface.assert.method-set", "embed.method-set"),
        Fault.of("a failed assertion leaves its target alone")
            .rewriting("^(\\S+), ok = (i\\.\\(T\\))$", "if _, ok = $2; ok {\n$1 = $2\n}")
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
            .rewriting("^x\\.A = ", "[]T{x.T}[0].A = ")
            .failing("embed.promotion"),
        Fault.of("a selector searches the first field to its bottom")
            .rewriting("println\\(x\\.n\\b", "println(x.Left.n")
            .failing("embed.depth"),
        Fault.of("a struct that embeds is a reference")
            .rewriting("^b := a$", "b := &a")
            .failing("embed.copy"),
        Fault.of("embedded pointers are compared by what they point to")
            .rewriting("a == b,", "*a.T == *b.T,")
            .failing("embed.equality"),
        Fault.of("tags are dropped").rewriting("`k:[^`]*`", "").failing("struct.tag.identity"),
        Fault.of("a conversion of a struct shares it")
            .rewriting("b := To\\(a\\)", "b := (*To)(&a)")
            .failing("struct.tag.conversion"));
  }

  static List<Fault> ofTypeParameters() {
    return List.of(
        Fault.of("a variable of a type parameter is zeroed only once")
            .rewriting("^(for .*\\n)(var z P\\n)", "$2$1")
            .failing("generic.zero"),
        Fault.of("a value of a type parameter is a reference")
            .rewriting("(?s)held := \\*p(.*)return held", "held := p$1return *held")
            .failing("generic.copy"),
        Fault.of("a method of a generic type gets a copy of its receiver")
            .rewriting("func \\(s \\*Stack\\[P]\\)", "func (s Stack[P])")
            .failing("generic.container"),
        Fault.of("a slice of a type parameter is copied")
            .rewriting("s\\[low:high]", "append(S{}, $0...)")
            .failing("generic.slice-shares"),
        Fault.of("an array argument is passed by reference")
            .rewriting("put\\(a,", "put(&a,")
            .failing("generic.operations"),
        Fault.of("values of a type parameter are compared by address")
            .rewriting("v == wanted", "&v == &wanted")
            .failing("generic.comparable"),
        Fault.of("a comparison in generic code never panics")
            .rewriting("func same\\[.*\\n", "$0defer func() { recover() }()\n")
            .failing("generic.comparable-panics"),
        Fault.of("a type argument is known only by its shape")
            .rewriting("^type Count int$", "type Count = int")
            .failing("generic.instances", "generic.dynamic-type"));
  }
}
