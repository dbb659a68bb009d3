package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.FunctionLiteral;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Instantiation;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.syntax.TypeLiteral.Signature;
import org.goconform.spec.syntax.TypeLiteral.SliceOf;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A function, a method or a function literal of the file, seen alike.
 *
 * @param node its declaration, or the literal
 */
record Callee(Node node, @Nullable Field receiver, Signature signature, Block body) {
  /** One parameter or result, with the list item that declares it. */
  record Slot(Field field, @Nullable Name name) {
    /** That of the variable, which for a variadic one is a slice. */
    Expression type() {
      return field.variadic() ? new SliceOf(Site.NONE, field.type()) : field.type();
    }

    /** What to remove to be rid of it. */
    Node spelling() {
      return name != null && field.names().size() > 1 ? name : field;
    }
  }

  static Callee of(FunctionDeclaration function) {
    return new Callee(function, function.receiver(), function.signature(), function.body());
  }

  static Callee of(FunctionLiteral literal) {
    return new Callee(literal, null, literal.signature(), literal.body());
  }

  /** What a call runs, if the call itself says so. */
  static Optional<Callee> of(Call call, SourceFile file, TypeInfo types) {
    if (call.function().bare() instanceof FunctionLiteral literal) {
      return Optional.of(of(literal));
    }
    Name name = nameIn(call);
    Symbol symbol = name == null ? null : types.symbol(name);
    Named owner = ownerIn(call, types);
    for (TopLevel declaration : file.declarations()) {
      if (symbol != null
          && declaration instanceof FunctionDeclaration function
          && symbol.equals(types.symbol(function.name()))) {
        Field receiver = function.receiver();
        if (receiver == null || (owner != null && owner.name().equals(Trees.owner(receiver)))) {
          return Optional.of(of(function));
        }
      }
    }
    return Optional.empty();
  }

  /** The name of the function or method that is called. */
  static @Nullable Name nameIn(Call call) {
    Expression function = call.function().bare();
    Node named =
        function instanceof Index || function instanceof Instantiation
            ? function.parts().get(0)
            : function;
    return named instanceof Selector selector
        ? selector.name()
        : named instanceof Name name ? name : null;
  }

  /** The defined type that a call selects from, directly or through a pointer. */
  static @Nullable Named ownerIn(Call call, TypeInfo types) {
    Type type =
        call.function().bare() instanceof Selector selector ? types.type(selector.operand()) : null;
    return (type instanceof PointerType pointer ? pointer.base() : type) instanceof Named named
        ? named
        : null;
  }

  static List<Slot> slots(List<Field> fields) {
    List<Slot> slots = new ArrayList<>();
    for (Field field : fields) {
      field.names().forEach(name -> slots.add(new Slot(field, name)));
      if (field.names().isEmpty()) {
        slots.add(new Slot(field, null));
      }
    }
    return slots;
  }

  /** The receiver, if there is one, and then the parameters. */
  List<Slot> inputs() {
    return slots(
        Stream.concat(Stream.ofNullable(receiver), signature.parameters().stream()).toList());
  }

  /** The named results. */
  List<Name> resultNames() {
    return signature.results().stream().flatMap(field -> field.names().stream()).toList();
  }

  /** The declarations that the named results stand for. */
  List<Statement> resultVariables() {
    return signature.results().stream()
        .filter(field -> !field.names().isEmpty())
        .<Statement>map(field -> new Var(Site.NONE, field.names(), field.type(), List.of()))
        .toList();
  }

  /** Its own {@code return} statements, and not those of the literals in it. */
  List<Return> returns() {
    return Trees.outermost(
            body, Node.class, it -> it instanceof Return || it instanceof FunctionLiteral)
        .stream()
        .filter(Return.class::isInstance)
        .map(Return.class::cast)
        .toList();
  }

  /** What a call gives each of the {@link #inputs}; nothing if it passes on several results. */
  Optional<List<Expression>> arguments(Call call, TypeInfo types) {
    List<Expression> given = new ArrayList<>();
    if (receiver != null
        && call.function().bare() instanceof Selector method
        && !types.isType(method.operand())) {
      Expression operand = method.operand();
      boolean has = Trees.shape(operand, types) instanceof PointerType;
      boolean wants = receiver.type() instanceof Unary;
      given.add(has == wants ? operand : wants ? Build.address(operand) : Build.star(operand));
    }
    given.addAll(call.arguments());
    List<Slot> inputs = inputs();
    int last = inputs.size() - 1;
    if (last >= 0
        && inputs.get(last).field().variadic()
        && !call.spread()
        && given.size() >= last) {
      List<Expression> rest = given.subList(last, given.size());
      Expression slice =
          new Composite(
              Site.NONE,
              inputs.get(last).type(),
              rest.stream().map(value -> Build.element(null, value)).toList());
      rest.clear();
      given.add(slice);
    }
    return Optional.of(given).filter(all -> all.size() == inputs.size());
  }
}
