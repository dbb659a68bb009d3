package org.goconform.runner.triage;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.goconform.runner.results.Form;
import org.goconform.spec.symbols.Predeclared;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.BinaryOp;
import org.goconform.spec.syntax.Communication;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Assertion;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.Defer;
import org.goconform.spec.syntax.Statement.Fallthrough;
import org.goconform.spec.syntax.Statement.Goto;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Send;
import org.goconform.spec.syntax.TypeLiteral.Struct;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Finds each {@link Form} in the source, since the lowering makes them alike. */
record Forms(TypeInfo types) {
  /** Those of one node, apart from those of its parts. */
  List<Form> of(Node node) {
    List<Form> found = new ArrayList<>();
    if (node instanceof Assignment it) {
      found.addAll(assignment(it.targets(), it.declares(), it.values()));
    } else if (node instanceof Var it && !it.values().isEmpty()) {
      found.addAll(assignment(List.copyOf(it.names()), true, it.values()));
    } else if (node instanceof Range it) {
      found.addAll(range(it));
    } else if (node instanceof Expression it) {
      found.addAll(expression(it));
    }
    found.addAll(places(node));
    found.addAll(declaration(node));
    found.addAll(control(node));
    return found;
  }

  /** What is written to, or may be through a pointer or a slice. */
  private List<Form> places(Node node) {
    List<Expression> stored = storedBy(node);
    boolean shared =
        (node instanceof Unary it && it.operator() == UnaryOp.ADDRESS)
            ? isPartOfAGlobal(it.operand())
            : node instanceof Expression.Slice slice
                && is(slice.operand(), Type::isArray)
                && isGlobalAggregate(slice.operand());
    return all(
        when(Form.PART_OF_A_GLOBAL, shared || stored.stream().anyMatch(this::isPartOfAGlobal)),
        when(
            Form.STORE_THROUGH_AN_ARRAY_POINTER,
            stored.stream()
                .anyMatch(
                    place ->
                        place.bare() instanceof Index it && is(it.operand(), Type::isPointer))));
  }

  private boolean isPartOfAGlobal(Expression place) {
    return !(place.bare() instanceof Name) && isGlobalAggregate(place);
  }

  /** Whether the place is a global array or struct, or lies in one. */
  private boolean isGlobalAggregate(Expression place) {
    return whole(place) instanceof Name name
        && types.symbol(name) instanceof Symbol.Var variable
        && variable.isGlobal()
        && isAggregate(variable.type());
  }

  private List<Form> declaration(Node node) {
    if (node instanceof FunctionDeclaration function) {
      return when(Form.GENERICS, !function.typeParameters().isEmpty());
    }
    if (node instanceof TypeSpec spec) {
      Symbol declared = types.symbol(spec.name());
      return all(
          when(Form.GENERICS, !spec.typeParameters().isEmpty()),
          when(Form.RECURSIVE_TYPE, spec.type().contains(part -> isName(part, declared))));
    }
    List<Field> fields = node instanceof Struct struct ? struct.fields() : List.of();
    return all(
        when(Form.EMBEDDED_FIELD, fields.stream().anyMatch(field -> field.names().isEmpty())),
        when(
            Form.BLANK_FIELD,
            fields.stream().anyMatch(field -> field.names().stream().anyMatch(Name::isBlank))));
  }

  private List<Form> control(Node node) {
    if (node instanceof Defer it && it.call().bare() instanceof Call call) {
      return isMethod(call.function())
          ? List.of(Form.DEFERRED_METHOD)
          : when(Form.DEFERRED_ARGUMENTS, !call.arguments().isEmpty());
    }
    if (node instanceof Statement.TypeSwitch it) {
      return when(
          Form.ASSERTION_TO_AN_INTERFACE,
          it.cases().stream()
              .flatMap(clause -> clause.values().stream())
              .anyMatch(type -> types.isType(type) && is(type, Type::isInterface)));
    }
    if (node instanceof Communication clause && clause.operation() != null) {
      return List.of(
          clause.operation() instanceof Send ? Form.SEND_IN_SELECT : Form.RECEIVE_IN_SELECT);
    }
    return all(
        when(Form.GOTO, node instanceof Goto),
        when(Form.FALLTHROUGH, node instanceof Fallthrough),
        when(Form.LABELLED_BRANCH, node instanceof Branch it && it.label() != null));
  }

  private List<Form> assignment(
      List<Expression> targets, boolean declares, List<Expression> values) {
    Expression first = values.get(0).bare();
    boolean intoPart = targets.stream().anyMatch(target -> !(target.bare() instanceof Name));
    if (values.size() > 1) {
      return Stream.ofNullable(tuple(targets, declares, values)).toList();
    }
    if (targets.size() > 1) {
      return first instanceof Call
          ? when(Form.RESULTS_INTO_AN_ELEMENT, intoPart)
          : all(
              when(Form.COMMA_OK_RECEIVE, isReceive(first)),
              when(Form.COMMA_OK_INTO_AN_ELEMENT, intoPart && !isReceive(first)),
              when(
                  Form.COMMA_OK_ASSERTION_INTO_VARIABLES,
                  !declares && !intoPart && first instanceof Assertion));
    }
    Expression target = targets.get(0).bare();
    boolean whole = target instanceof Name name ? !name.isBlank() : target instanceof Unary;
    return all(
        when(Form.RECEIVE_INTO_AN_ELEMENT, intoPart && isReceive(first)),
        when(
            Form.LITERAL_OVER_A_VARIABLE,
            !declares && whole && first instanceof Composite && is(first, Forms::isAggregate)));
  }

  /** Only the first that fits. A plain declaration of several variables has none. */
  private @Nullable Form tuple(
      List<Expression> targets, boolean declares, List<Expression> values) {
    if (values.stream().anyMatch(this::makesAValue)) {
      return Form.LITERAL_IN_A_TUPLE;
    }
    if (declares
        && targets.stream()
            .anyMatch(it -> it instanceof Name name && !name.isBlank() && !types.declares(name))) {
      return Form.REDECLARATION_IN_A_TUPLE;
    }
    if (values.stream().anyMatch(this::isCall)) {
      return Form.CALL_IN_A_TUPLE;
    }
    if (declares) {
      return null;
    }
    if (targets.stream().anyMatch(this::isMapElement)) {
      return Form.TUPLE_INTO_A_MAP;
    }
    return targets.stream().allMatch(target -> target.bare() instanceof Name)
        ? Form.TUPLE_OF_VARIABLES
        : Form.TUPLE_INTO_AN_ELEMENT;
  }

  private List<Form> range(Range loop) {
    return all(
        when(Form.RANGE_INTO_OLD_VARIABLES, !loop.declares() && !loop.targets().isEmpty()),
        when(Form.RANGE_OVER_AN_ARRAY_POINTER, is(loop.operand(), Type::isPointer)),
        when(
            Form.RANGE_WITH_A_CHANGED_OPERAND,
            assigns(loop.body(), List.of(loop.operand()), loop.targets().size() > 1)),
        when(Form.RANGE_WITH_A_CHANGED_VARIABLE, assigns(loop.body(), loop.targets(), true)));
  }

  private boolean assigns(Node body, List<Expression> variables, boolean orAPart) {
    return body.contains(
        node ->
            storedBy(node).stream()
                .map(place -> orAPart ? whole(place) : place.bare())
                .anyMatch(
                    place ->
                        variables.stream()
                            .anyMatch(
                                it ->
                                    it.bare() instanceof Name name
                                        && isName(place, types.symbol(name)))));
  }

  private static List<Expression> storedBy(Node node) {
    if (node instanceof Assignment it) {
      return it.targets();
    }
    if (node instanceof Statement.Update it) {
      return List.of(it.target());
    }
    return node instanceof Statement.IncDec it ? List.of(it.target()) : List.of();
  }

  /** The array or struct that a place lies in, or else the place. */
  private Expression whole(Expression place) {
    Expression outer =
        place.bare() instanceof Index element
            ? element.operand()
            : place.bare() instanceof Selector field ? field.operand() : null;
    return outer != null && is(outer, Forms::isAggregate) ? whole(outer) : place.bare();
  }

  private List<Form> expression(Expression node) {
    if (node instanceof Selector it) {
      return when(Form.METHOD_EXPRESSION, isMethod(it) && types.isType(it.operand()));
    }
    if (node instanceof Assertion it) {
      return when(
          Form.ASSERTION_TO_AN_INTERFACE,
          is(it.type(), type -> type.isInterface() && !type.equals(Named.ERROR)));
    }
    if (node instanceof Composite it) {
      return when(Form.ELIDED_POINTER_LITERAL, it.type() == null && is(it, Type::isPointer));
    }
    if (node instanceof Unary it && it.operator() == UnaryOp.ADDRESS) {
      Expression operand = it.operand().bare();
      return all(
          when(
              Form.ADDRESS_OF_AN_INDIRECTION,
              operand instanceof Unary inner && inner.operator() == UnaryOp.STAR),
          when(
              Form.ADDRESS_THROUGH_AN_ARRAY_POINTER,
              operand instanceof Index element && is(element.operand(), Type::isPointer)));
    }
    if (node instanceof Binary it) {
      return when(
          Form.SHIFT_OF_A_CONSTANT,
          Set.of(BinaryOp.SHL, BinaryOp.SHR).contains(it.operator())
              && types.constant(it.left()) != null
              && types.constant(it) == null);
    }
    return node instanceof Call it ? call(it) : List.of();
  }

  private List<Form> call(Call call) {
    if (types.type(call.function()) instanceof FuncType function
        && function.variadic()
        && call.arguments().size() < function.parameters().size()) {
      return List.of(Form.NO_VARIADIC_ARGUMENTS);
    }
    Predeclared builtIn = types.predeclared(call.function());
    if (builtIn == Predeclared.PRINTLN
        && call.arguments().stream().anyMatch(it -> is(it, Named.class::isInstance))) {
      return List.of(Form.DEFINED_TYPE_PRINTED);
    }
    if (call.arguments().size() != 1) {
      return List.of();
    }
    Expression argument = call.arguments().get(0).bare();
    return all(
        when(Form.RESULTS_AS_ARGUMENTS, isCall(argument) && types.type(argument) == null),
        when(
            Form.LENGTH_OF_AN_ARRAY,
            (builtIn == Predeclared.LEN || builtIn == Predeclared.CAP)
                && !(argument instanceof Composite)
                && is(argument, type -> type.array() != null)),
        when(
            Form.CONVERSION_TO_AN_INTERFACE_WITH_METHODS,
            types.isType(call.function())
                && is(
                    call,
                    type ->
                        type.underlying() instanceof InterfaceType it && !it.methods().isEmpty())));
  }

  private boolean makesAValue(Expression value) {
    return value.bare() instanceof Composite
        || (value.bare() instanceof Call call
            && types.predeclared(call.function()) == Predeclared.MAKE);
  }

  private boolean isCall(Expression value) {
    return value.bare() instanceof Call call
        && !types.isType(call.function())
        && types.predeclared(call.function()) == null;
  }

  private boolean isMethod(Expression function) {
    return function.bare() instanceof Selector it
        && types.symbol(it.name()) instanceof Symbol.MethodName;
  }

  private boolean isMapElement(Expression target) {
    return target.bare() instanceof Index it && is(it.operand(), Type::isMap);
  }

  private boolean isName(Node node, @Nullable Symbol symbol) {
    return symbol != null && node instanceof Name name && symbol.equals(types.symbol(name));
  }

  private boolean is(Expression value, Predicate<Type> test) {
    Type type = types.type(value);
    return type != null && test.test(type);
  }

  private static boolean isReceive(Expression value) {
    return value instanceof Unary it && it.operator() == UnaryOp.RECEIVE;
  }

  private static boolean isAggregate(Type type) {
    return type.isArray() || type.underlying() instanceof StructType;
  }

  private static List<Form> when(Form form, boolean present) {
    return present ? List.of(form) : List.of();
  }

  @SafeVarargs
  private static List<Form> all(List<Form>... groups) {
    List<Form> forms = new ArrayList<>();
    for (List<Form> group : groups) {
      forms.addAll(group);
    }
    return forms;
  }
}
