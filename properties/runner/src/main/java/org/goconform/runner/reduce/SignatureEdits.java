package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.TypeLiteral.Interface;
import org.goconform.spec.syntax.TypeLiteral.Signature;

/**
 * Edits that drop a parameter or a result from a function and from all its calls. Methods of one
 * name change together, with the interfaces that list them.
 */
final class SignatureEdits {
  private final SourceFile file;
  private final TypeInfo types;
  private final List<Callee> callees;
  private final List<Signature> signatures = new ArrayList<>();
  private final List<Call> calls;

  private SignatureEdits(SourceFile file, TypeInfo types, Symbol symbol, List<Callee> callees) {
    this.file = file;
    this.types = types;
    this.callees = callees;
    callees.forEach(callee -> signatures.add(callee.signature()));
    for (Interface type : file.find(Interface.class)) {
      for (Field element : type.elements()) {
        if (element.type() instanceof Signature method
            && element.names().stream()
                .anyMatch(name -> symbol.equals(new Symbol.MethodName(name.text())))) {
          signatures.add(method);
        }
      }
    }
    calls =
        Trees.find(
            file,
            Call.class,
            call ->
                Stream.ofNullable(Callee.nameIn(call))
                    .anyMatch(name -> symbol.equals(types.symbol(name))));
  }

  static List<Edit> of(SourceFile file, TypeInfo types) {
    Map<Symbol, List<Callee>> alike = new LinkedHashMap<>();
    for (FunctionDeclaration function : file.find(FunctionDeclaration.class)) {
      Stream.ofNullable(types.symbol(function.name()))
          .forEach(
              symbol ->
                  alike
                      .computeIfAbsent(symbol, first -> new ArrayList<>())
                      .add(Callee.of(function)));
    }
    List<Edit> edits = new ArrayList<>();
    alike.forEach(
        (symbol, callees) -> {
          SignatureEdits one = new SignatureEdits(file, types, symbol, callees);
          Signature signature = callees.get(0).signature();
          IntStream.range(0, Callee.slots(signature.parameters()).size())
              .mapToObj(one::withoutParameter)
              .forEach(edits::add);
          IntStream.range(0, Callee.slots(signature.results()).size())
              .mapToObj(one::withoutResult)
              .forEach(edits::add);
        });
    return edits;
  }

  /** A constant that the first call passes takes the place of the parameter. */
  private Edit withoutParameter(int position) {
    Edit edit = new Edit();
    Optional<Expression> constant =
        calls.stream()
            .flatMap(call -> at(call.arguments(), position))
            .filter(it -> types.constant(it) != null)
            .findFirst();
    for (Signature signature : signatures) {
      at(Callee.slots(signature.parameters()), position)
          .forEach(
              slot -> {
                edit.remove(slot.spelling());
                Name name = slot.name();
                if (name != null && constant.isPresent()) {
                  callees.forEach(
                      callee ->
                          edit.replaceAll(
                              Trees.mentions(callee.body(), types.symbol(name), types),
                              constant.get()));
                }
              });
    }
    calls.forEach(call -> at(call.arguments(), position).forEach(edit::remove));
    return edit;
  }

  private Edit withoutResult(int position) {
    Edit edit = new Edit();
    signatures.forEach(
        signature ->
            at(Callee.slots(signature.results()), position)
                .forEach(slot -> edit.remove(slot.spelling())));
    callees.forEach(
        callee ->
            callee.returns().forEach(exit -> at(exit.values(), position).forEach(edit::remove)));
    for (Assignment assignment : file.find(Assignment.class)) {
      Expression value = assignment.values().get(0);
      if (assignment.values().size() == 1 && calls.contains(value)) {
        if (assignment.targets().size() == 1) {
          edit.replace(assignment, Build.evaluate(value));
        } else {
          at(assignment.targets(), position).forEach(edit::remove);
        }
      }
    }
    return edit;
  }

  private static <T> Stream<T> at(List<T> items, int position) {
    return items.stream().skip(position).limit(1);
  }
}
