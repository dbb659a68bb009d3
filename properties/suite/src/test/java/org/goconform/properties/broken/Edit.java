package org.goconform.properties.broken;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.goconform.properties.general.Quote;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** What a broken compiler makes of a tree. A {@link Replacement} is the usual way to write one. */
interface Edit {
  Node apply(Node tree, Meaning meaning);

  /** Changes every node of one kind, parts first. */
  static <N extends Node> Edit each(Class<N> kind, BiFunction<N, Meaning, Node> change) {
    return (tree, meaning) ->
        tree.rewrite(node -> kind.isInstance(node) ? change.apply(kind.cast(node), meaning) : node);
  }

  /** Starts each declared function with {@code text}, once for each parameter of such a type. */
  static Edit onEntry(Predicate<Type> test, String text) {
    return onEntry(function -> function.signature().parameters().stream(), test, text);
  }

  /** The same for other fields. {@code _1} is the variable and {@code _2} its type as written. */
  static Edit onEntry(
      Function<FunctionDeclaration, Stream<Field>> fields, Predicate<Type> test, String text) {
    return each(
        FunctionDeclaration.class,
        (function, meaning) -> {
          List<Statement> body = new ArrayList<>();
          for (Field field : fields.apply(function).toList()) {
            field.names().stream()
                .filter(name -> meaning.is(name, test))
                .forEach(name -> body.add(Quote.statements(text, name, field.type())));
          }
          body.addAll(function.body().statements());
          return rebuilt(function, function.receiver(), Build.block(body));
        });
  }

  /** The function with another receiver and body. */
  static FunctionDeclaration rebuilt(
      FunctionDeclaration function, @Nullable Field receiver, Block body) {
    return new FunctionDeclaration(
        function.site(),
        function.pragmas(),
        receiver,
        function.name(),
        function.typeParameters(),
        function.signature(),
        body);
  }

  /** The field with another type. */
  static Field retyped(Field field, Expression type) {
    return new Field(field.site(), field.names(), field.variadic(), type, field.tag());
  }
}
