package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.define;
import static org.goconform.spec.syntax.Build.name;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** A program in the making: its declarations, the block that is being written, and its makers. */
final class Sketch {
  /** A kind of statement. It may write nothing, if the scope lacks what it needs. */
  interface Form {
    void write(Sketch sketch);
  }

  /** An operand that waits for a place where a value of its type is wanted. */
  record Planted(Type type, Expression value) {}

  private static final int ATTEMPTS = 5;
  private static final int DEEPEST = 3;

  final Dice dice;
  final Variety variety;
  final Theme theme;
  final TypePool types;
  final Constants constants;
  final Paths paths;
  final Values values;
  final Numbers numbers;
  final Conditions conditions;
  final Calls calls;
  final Helpers helpers;
  final Shows shows;
  final Routines routines;

  final List<TopLevel> declarations = new ArrayList<>();
  final List<Place> globals = new ArrayList<>();
  final List<Place> sinks = new ArrayList<>();
  final List<Place> locals = new ArrayList<>();
  final List<Callee> callees = new ArrayList<>();
  final Map<Name, Type> typeOfLocal = new HashMap<>();

  /** Integers that a loop or a guard has just spoken of, which indexes and bounds then prefer. */
  final List<Place> indexes = new ArrayList<>();

  /** The variable that the statement in hand is about, which its other operands then prefer. */
  @Nullable Name focus;

  Body body = new Body(List.of(), false, false);
  List<Form> forms = List.of();

  /** The percentage of the operations that could panic which are left free to. */
  int risk;

  @Nullable Planted planted;

  /** Whether operands may be calls that store into the variables around them. */
  boolean meddling;

  /** The percentage of the operands that pass through a call which notes its turn. */
  int tracing;

  /** How deep an expression may be. */
  int depth = 2;

  private List<Statement> written = new ArrayList<>();
  private final Map<String, Boolean> features = new HashMap<>();
  private int names;
  private int nesting;

  Sketch(Dice dice, Variety variety) {
    this.dice = dice;
    this.variety = variety;
    theme = dice.pick(variety.themes());
    types = new TypePool(this);
    constants = new Constants(this);
    paths = new Paths(this);
    values = new Values(this);
    numbers = new Numbers(this);
    conditions = new Conditions(this);
    calls = new Calls(this);
    helpers = new Helpers(this);
    shows = new Shows(this);
    routines = new Routines(this);
  }

  Name fresh(String prefix) {
    return name(prefix + ++names);
  }

  boolean percent(int share) {
    return dice.below(100) < share;
  }

  /** Whether this program has a feature that one in so many has. The answer stays the same. */
  boolean has(String feature, int oneIn) {
    return features.computeIfAbsent(feature, absent -> dice.oneIn(oneIn));
  }

  boolean dares() {
    return percent(risk);
  }

  /** Whether a statement may still hold others. */
  boolean mayNest() {
    return nesting < DEEPEST;
  }

  void add(Statement statement) {
    written.add(statement);
  }

  void add(String template, Object... arguments) {
    written.addAll(Quote.statements(template, arguments).statements());
  }

  /** Brings a variable into scope, whose declaration the caller writes. */
  Place bind(String prefix, Type type) {
    Place variable = Place.of(fresh(prefix), type);
    locals.add(variable);
    return variable;
  }

  /** Declares a variable with this value, which has just that type. */
  Place local(Type type, Expression value) {
    Place variable = bind("v", type);
    typeOfLocal.put(variable.root(), type);
    add(dice.oneIn(5) ? declareVar(variable.root(), type, value) : define(variable.root(), value));
    return variable;
  }

  /**
   * Declares a variable that other statements do not see, as it may hold what they do not expect.
   */
  Place hidden(Type type, Expression value) {
    Place variable = Place.of(fresh("v"), type);
    add("_1 := _2; _ = _1", variable.root(), value);
    return variable;
  }

  /** A global that starts at zero, and that only {@code main} shows. */
  Place sink(Type type) {
    Place sink = Place.of(fresh("g"), type);
    declarations.add(declareVar(sink.root(), type));
    sinks.add(sink);
    return sink;
  }

  Place global(Type type, Expression... value) {
    Place variable = Place.of(fresh("g"), type);
    declarations.add(
        declareVar(variable.root(), value.length == 0 || dice.flip() ? type : null, value));
    globals.add(variable);
    return variable;
  }

  /** Adds so many statements of the program's forms. */
  void statements(int count) {
    for (int i = 0; i < count; i++) {
      int before = written.size();
      for (int attempt = 0; attempt < ATTEMPTS && written.size() == before; attempt++) {
        focus = null;
        dice.pick(forms).write(this);
      }
    }
    focus = null;
  }

  /** What {@code writer} writes, in a scope of its own, before {@code last} ends the block. */
  Block scope(Runnable writer, Runnable last) {
    List<Statement> outer = written;
    int variables = locals.size();
    int bounded = indexes.size();
    written = new ArrayList<>();
    nesting++;
    writer.run();
    List.copyOf(locals.subList(variables, locals.size())).forEach(shows::use);
    last.run();
    nesting--;
    Block block = block(written);
    written = outer;
    locals.subList(variables, locals.size()).clear();
    indexes.subList(bounded, indexes.size()).clear();
    return block;
  }

  Block scope(Runnable writer) {
    return scope(writer, () -> {});
  }

  /** A block of a few statements. */
  Block some() {
    return scope(() -> statements(dice.pick(1, 1, 2, 3)));
  }

  /** What {@code maker} makes where these variables are in scope and count as used. */
  <T> T with(List<Place> variables, Supplier<T> maker) {
    int before = locals.size();
    locals.addAll(variables);
    T made = maker.get();
    locals.subList(before, locals.size()).clear();
    return made;
  }

  /** What {@code maker} makes as a part of another function. */
  <T> T apart(Body other, Supplier<T> maker) {
    Body outer = body;
    body = other;
    T made = maker.get();
    body = outer;
    return made;
  }

  /** What {@code maker} makes at the top level, where no local variable is in scope. */
  <T> T outside(Supplier<T> maker) {
    List<Place> outerLocals = List.copyOf(locals);
    List<Place> outerIndexes = List.copyOf(indexes);
    List<Type> outerTypes = List.copyOf(types.all);
    Planted waiting = planted;
    locals.clear();
    indexes.clear();
    types.all.removeIf(TypePool::isOpen);
    planted = null;
    T made = maker.get();
    locals.addAll(outerLocals);
    indexes.addAll(outerIndexes);
    types.all.clear();
    types.all.addAll(outerTypes);
    planted = waiting;
    return made;
  }
}
