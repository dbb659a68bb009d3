package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Evaluation;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/**
 * Edits that show a value sooner and more plainly: with {@code println} for {@code fmt}, and where
 * it is made for where it ends up.
 */
record PrintEdits(SourceFile file, TypeInfo types) {
  /** How many operands of a statement, and how many parts of a value, are tried. */
  private static final int FEW = 4;

  /** Turns all calls of {@code fmt} into {@code println} at once, and then each in several ways. */
  List<Edit> plainer() {
    List<Edit> edits = new ArrayList<>();
    Edit all = new Edit();
    for (Evaluation statement : file.find(Evaluation.class)) {
      if (!(statement.expression() instanceof Call call) || !isFormatted(call) || call.spread()) {
        continue;
      }
      List<Expression> values = shown(call);
      List<Expression> plain =
          values.stream().flatMap(value -> plainParts(value).limit(1)).toList();
      all.splice(statement, plain.isEmpty() ? List.of() : List.of(Build.println(plain)));
      edits.add(Edit.replacing(statement, Build.println(plain)));
      formatted(values).ifPresent(simpler -> edits.add(Edit.replacing(statement, simpler)));
      values.stream()
          .flatMap(this::plainParts)
          .forEach(part -> edits.add(Edit.replacing(statement, Build.println(part))));
    }
    edits.add(0, all);
    return edits;
  }

  /** Puts the printing of one of a statement's values in its place. */
  List<Edit> sooner() {
    List<Edit> edits = new ArrayList<>();
    if (!file.contains(
        node ->
            node instanceof Call call
                && (isFormatted(call)
                    || isExit(call)
                    || types.predeclared(call.function()) == Predeclared.PRINTLN))) {
      return edits;
    }
    for (Block block : file.find(Block.class)) {
      for (Statement statement : block.statements()) {
        // A call may be there only to overwrite the stack, which printing does as well.
        if (statement instanceof Evaluation alone
            && alone.expression() instanceof Call call
            && Callee.of(call, file, types).isPresent()) {
          edits.add(Edit.replacing(statement, Build.println(Build.integer(0))));
        }
        if (!(statement instanceof Return)
            && Binding.of(statement).filter(Binding::drops).isEmpty()) {
          values(statement)
              .limit(FEW)
              .flatMap(this::ways)
              .forEach(shown -> edits.add(Edit.replacing(statement, shown)));
        }
      }
    }
    return edits;
  }

  /**
   * Where a program checks itself by calling a function of its own, compares one plain part of a
   * variable with a small number. The reference turns away the guesses that are wrong.
   */
  List<Edit> directChecks() {
    List<Edit> edits = new ArrayList<>();
    for (If check : file.find(If.class)) {
      if (check
              .then()
              .contains(
                  node ->
                      node instanceof Call call
                          && (isExit(call)
                              || types.predeclared(call.function()) == Predeclared.PANIC))
          && check
              .condition()
              .contains(
                  node -> node instanceof Call call && Callee.of(call, file, types).isPresent())) {
        Trees.find(check.condition(), Name.class, name -> types.symbol(name) instanceof Symbol.Var)
            .stream()
            .distinct()
            .flatMap(this::plainParts)
            .flatMap(
                part ->
                    IntStream.range(0, FEW)
                        .mapToObj(number -> Build.binary(part, BinaryOp.NE, Build.integer(number))))
            .forEach(test -> edits.add(Edit.replacing(check.condition(), test)));
      }
    }
    return edits;
  }

  private boolean isExit(Call call) {
    return "os".equals(Trees.packageOf(call.function(), types))
        && call.function().bare() instanceof Selector function
        && function.name().text().equals("Exit");
  }

  /** A statement that prints values of the file, or the several results of one call. */
  Optional<Statement> show(List<Expression> values) {
    return show(values, values.stream().flatMap(value -> typesOf(value).stream()).toList());
  }

  /** A statement that prints values of these types, if the file's imports allow one. */
  Optional<Statement> show(List<Expression> values, List<Type> shown) {
    return !shown.isEmpty() && shown.stream().allMatch(PrintEdits::isPlain)
        ? Optional.of(Build.println(values))
        : formatted(values)
            .filter(any -> !shown.isEmpty() && shown.stream().allMatch(type -> isData(type, FEW)));
  }

  /** The printing of a value, or else of each of its plain parts. */
  private Stream<Statement> ways(Expression value) {
    return show(List.of(value))
        .map(Stream::of)
        .orElseGet(() -> plainParts(value).map(Build::println));
  }

  private Optional<Statement> formatted(List<Expression> values) {
    return file.imports().stream()
        .filter(each -> each.path().equals("fmt"))
        .findFirst()
        .map(
            fmt ->
                Build.evaluate(
                    Build.call(
                        Build.selector(Build.name(Trees.qualifier(fmt)), "Println"),
                        values,
                        false)));
  }

  private List<Type> typesOf(Expression value) {
    Type type = types.type(value);
    return type == null
            && value.bare() instanceof Call call
            && Trees.shape(call.function(), types) instanceof FuncType function
        ? function.results()
        : Stream.ofNullable(type).toList();
  }

  /** The values that a statement computes outside its bodies, the outermost first. */
  private Stream<Expression> values(Node node) {
    if (node instanceof Block
        || (node instanceof Expression it && (types.isType(it) || types.constant(it) != null))) {
      return Stream.empty();
    }
    Stream<Expression> own =
        node instanceof Expression it
                && !(it instanceof Call call && isFormatted(call))
                && typesOf(it).stream().anyMatch(type -> !(type instanceof FuncType))
            ? Stream.of(it)
            : Stream.empty();
    return Stream.concat(own, node.parts().stream().flatMap(this::values));
  }

  /** Whether it is one of the functions of {@code fmt} that print. */
  private boolean isFormatted(Call call) {
    return "fmt".equals(Trees.packageOf(call.function(), types))
        && call.function().bare() instanceof Selector function
        && function.name().text().matches("(P|Fp)rint(f|ln)?");
  }

  /** The arguments that are printed, without the writer and the format. */
  private static List<Expression> shown(Call call) {
    String name = ((Selector) call.function().bare()).name().text();
    return call.arguments().stream()
        .skip((name.startsWith("F") ? 1 : 0) + (name.endsWith("f") ? 1 : 0))
        .toList();
  }

  /** What {@code println} can show of a value in the same way everywhere. */
  private Stream<Expression> plainParts(Expression value) {
    Type type = types.type(value);
    return type == null ? Stream.of(value) : plainParts(value, type, 2).limit(2 * FEW);
  }

  private static Stream<Expression> plainParts(Expression value, Type type, int depth) {
    Type shape = type.underlying();
    if (isPlain(shape) || depth < 0) {
      return Stream.of(value).filter(any -> isPlain(shape));
    }
    if (shape instanceof StructType struct) {
      return struct.fields().stream()
          .flatMap(
              field -> plainParts(Build.selector(value, field.name()), field.type(), depth - 1));
    }
    if (shape instanceof SliceType || shape instanceof ArrayType) {
      return Stream.concat(
          Stream.of(Build.len(value)).filter(any -> shape instanceof SliceType),
          IntStream.range(0, FEW)
              .boxed()
              .flatMap(
                  i ->
                      plainParts(
                          Build.index(value, Build.integer(i)), shape.element(), depth - 1)));
    }
    if (shape instanceof MapType) {
      return Stream.of(Build.len(value));
    }
    return type.hasNil()
        ? Stream.of(Build.binary(value, BinaryOp.NE, Build.nil()))
        : Stream.empty();
  }

  /** To print anything else could bring in a fault of the target's {@code fmt}. */
  private static boolean isData(Type type, int depth) {
    Type shape = type.underlying();
    if (depth == 0 || (type instanceof Named named && !named.methods().isEmpty())) {
      return false;
    }
    if (shape instanceof StructType struct) {
      return struct.fields().stream().allMatch(field -> isData(field.type(), depth - 1));
    }
    return (shape instanceof SliceType || shape instanceof ArrayType)
        ? isData(shape.element(), depth - 1)
        : shape instanceof Basic;
  }

  private static boolean isPlain(Type type) {
    return type.isInteger() || type.isString() || type.isBoolean();
  }
}
