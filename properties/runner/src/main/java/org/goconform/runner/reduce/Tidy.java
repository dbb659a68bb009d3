package org.goconform.runner.reduce;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Case;
import org.goconform.spec.syntax.Communication;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Directive;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Parts;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Branch;
import org.goconform.spec.syntax.Statement.For;
import org.goconform.spec.syntax.Statement.Goto;
import org.goconform.spec.syntax.Statement.If;
import org.goconform.spec.syntax.Statement.Labeled;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Return;
import org.goconform.spec.syntax.Statement.Select;
import org.goconform.spec.syntax.Statement.Switch;
import org.goconform.spec.syntax.Statement.TypeSwitch;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * Mends what an edit leaves behind and Go refuses: uses of what is gone, variables and labels that
 * nothing uses, and names that have come to clash. The type checker has the last word.
 */
final class Tidy {
  private final TypeInfo types;
  private final Set<Symbol> declaredBefore;

  Tidy(SourceFile before, TypeInfo types) {
    this.types = types;
    declaredBefore = declared(before);
  }

  SourceFile mend(SourceFile edited) {
    SourceFile file = edited;
    Set<Symbol> gone = new HashSet<>();
    while (true) {
      Set<Symbol> missing = new HashSet<>(declaredBefore);
      missing.removeAll(declared(file));
      if (!gone.addAll(missing)) {
        Set<Symbol> labels = labelsInUse(file);
        return withoutClashes(file.rewrite(node -> withoutUnused(node, labels)));
      }
      file = file.rewrite(node -> withoutUsersOf(gone, node));
    }
  }

  /** A {@code :=} counts for all its names, since an edit may have made it the first. */
  private Set<Symbol> declared(Node root) {
    Set<Symbol> symbols = new HashSet<>();
    // Methods of one name share their symbol, with those of the library too.
    Consumer<Name> add =
        name ->
            Stream.ofNullable(types.symbol(name))
                .filter(it -> !(it instanceof Symbol.MethodName))
                .forEach(symbols::add);
    root.visit(
        node -> {
          if (node instanceof Name name && types.declares(name)) {
            add.accept(name);
          } else if (node instanceof Field field) {
            field.names().forEach(add);
          } else if (node instanceof Case clause) {
            Stream.ofNullable(types.bound(clause)).forEach(symbols::add);
          } else if (node instanceof Statement loop && isBreakable(loop)) {
            Stream.ofNullable(types.label(loop)).forEach(symbols::add);
          } else {
            Binding.declaring(node).ifPresent(binding -> binding.names().forEach(add));
          }
        });
    return symbols;
  }

  private static boolean isBreakable(Statement node) {
    return node instanceof For
        || node instanceof Range
        || node instanceof Switch
        || node instanceof TypeSwitch
        || node instanceof Select;
  }

  private Set<Symbol> labelsInUse(SourceFile file) {
    return Trees.find(file, Statement.class, it -> it instanceof Goto || it instanceof Branch)
        .stream()
        .flatMap(jump -> jump.find(Name.class).stream())
        .map(types::symbol)
        .collect(Collectors.toSet());
  }

  private Node withoutUsersOf(Set<Symbol> gone, Node node) {
    Predicate<Node> isGone =
        each ->
            each instanceof Name name
                ? gone.contains(types.symbol(name))
                : each instanceof Branch jump && gone.contains(types.label(jump));
    if (node instanceof Return exit) {
      // A function cannot do without its return.
      return new Return(
          exit.site(),
          exit.values().stream()
              .map(value -> value.contains(isGone) ? zeroFor(value) : value)
              .toList());
    }
    if (!(node instanceof Block || node instanceof SourceFile || node instanceof Group)) {
      return node;
    }
    return node.withParts(
        new Parts() {
          @Override
          public <N extends Node> N one(N part, Class<N> role) {
            return part;
          }

          @Override
          public <N extends Node> List<N> all(List<N> parts, Class<N> role) {
            return parts.stream().filter(part -> !part.contains(isGone)).toList();
          }
        });
  }

  private Expression zeroFor(Expression value) {
    Type type = types.type(value);
    return type == null ? value : type.hasNil() ? Build.nil() : Build.zero(type);
  }

  private Node withoutUnused(Node node, Set<Symbol> labels) {
    if (node instanceof If it) {
      return new If(it.site(), opening(it.init(), it), it.condition(), it.then(), it.otherwise());
    }
    if (node instanceof Switch it) {
      return new Switch(it.site(), opening(it.init(), it), it.tag(), it.cases());
    }
    if (node instanceof Communication it) {
      return new Communication(it.site(), opening(it.operation(), it), it.body());
    }
    if (node instanceof Block block) {
      return withoutUnusedLocals(block);
    }
    if (node instanceof Range loop && loop.declares()) {
      return withoutUnusedTargets(loop);
    }
    if (node instanceof TypeSwitch it
        && it.cases().stream()
            .allMatch(clause -> Trees.mentions(clause, types.bound(clause), types).isEmpty())) {
      return new TypeSwitch(it.site(), it.init(), null, it.operand(), it.cases());
    }
    if (node instanceof Labeled it && !labels.contains(types.symbol(it.label()))) {
      return Objects.requireNonNullElse(it.statement(), Build.block(List.of()));
    }
    return node;
  }

  /** The statement in the header of another, with blanks for the names that nothing reads. */
  private @Nullable Statement opening(@Nullable Statement header, Node whole) {
    Binding binding = header == null ? null : Binding.declaring(header).orElse(null);
    if (binding == null) {
      return header;
    }
    Uses uses = new Uses();
    uses.add(whole);
    return binding.withNames(
        binding.names().stream()
            .map(it -> uses.read.contains(types.symbol(it)) ? it : Build.blank())
            .toList());
  }

  private Range withoutUnusedTargets(Range loop) {
    Uses uses = new Uses();
    uses.add(loop.body());
    List<Expression> targets = new ArrayList<>();
    for (Expression target : loop.targets()) {
      targets.add(uses.read.contains(Trees.symbol(target, types)) ? target : Build.blank());
    }
    while (!targets.isEmpty() && Trees.isBlank(targets.get(targets.size() - 1))) {
      targets.remove(targets.size() - 1);
    }
    return new Range(loop.site(), targets, !targets.isEmpty(), loop.operand(), loop.body());
  }

  /** Walks backwards, so that the uses that come after each declaration are known. */
  private Block withoutUnusedLocals(Block block) {
    Uses uses = new Uses();
    Deque<Statement> kept = new ArrayDeque<>();
    for (int i = block.statements().size() - 1; i >= 0; i--) {
      Statement statement = block.statements().get(i);
      Binding binding = Binding.declaring(statement).orElse(null);
      if (binding != null) {
        // Blanking one of several pairs would make another kind of assignment of it.
        boolean pairs = binding.values().size() > 1;
        List<Name> names =
            binding.names().stream()
                .map(
                    it ->
                        pairs || isNew(it) || uses.mentioned.contains(types.symbol(it))
                            ? it
                            : Build.blank())
                .toList();
        names.stream()
            .filter(
                name -> !isNew(name) && !name.isBlank() && !uses.read.contains(types.symbol(name)))
            .forEach(name -> kept.addFirst(Build.discard(name)));
        if (binding.values().isEmpty() && names.stream().allMatch(Name::isBlank)) {
          continue;
        }
        statement = binding.withNames(names);
      }
      kept.addFirst(statement);
      uses.add(statement);
    }
    return new Block(block.site(), List.copyOf(kept));
  }

  /** Whether an edit has made the name, and so also its uses. */
  private boolean isNew(Name name) {
    return types.symbol(name) == null;
  }

  /** To Go, a variable that is only assigned to, or named in a directive, is not used. */
  private final class Uses {
    final Set<Symbol> read = new HashSet<>();
    final Set<Symbol> mentioned = new HashSet<>();

    void add(Node node) {
      if (node instanceof Name name) {
        Stream.ofNullable(types.symbol(name)).forEach(read::add);
      }
      if (node instanceof Name || node instanceof Directive) {
        mention(node);
        return;
      }
      List<Expression> targets =
          node instanceof Range loop
              ? loop.targets()
              : Binding.of(node).map(Binding::targets).orElse(List.of());
      List<Node> parts = node.parts();
      for (int i = 0; i < parts.size(); i++) {
        if (i < targets.size() && parts.get(i) instanceof Name) {
          mention(parts.get(i));
        } else {
          add(parts.get(i));
        }
      }
    }

    private void mention(Node node) {
      node.find(Name.class)
          .forEach(name -> Stream.ofNullable(types.symbol(name)).forEach(mentioned::add));
    }
  }

  /** Renames a variable that its block declares again, or that hides what a later name means. */
  private SourceFile withoutClashes(SourceFile file) {
    Set<Symbol> clashing = new LinkedHashSet<>();
    for (Block block : file.find(Block.class)) {
      Map<String, Symbol> visible = new HashMap<>();
      for (Statement statement : block.statements()) {
        for (Name name : visible.isEmpty() ? List.<Name>of() : statement.find(Name.class)) {
          Symbol hiding = visible.get(name.text());
          if (hiding != null && isHiddenBy(hiding, name, statement)) {
            clashing.add(hiding);
          }
        }
        for (Name name : Binding.declaring(statement).map(Binding::names).orElse(List.of())) {
          Symbol symbol = types.symbol(name);
          if (symbol != null
              && !symbol.equals(visible.computeIfAbsent(name.text(), it -> symbol))) {
            clashing.add(symbol);
          }
        }
      }
    }
    if (clashing.isEmpty()) {
      return file;
    }
    Spellings spellings = new Spellings(file.find(Name.class));
    Map<Symbol, String> texts = new HashMap<>();
    clashing.forEach(symbol -> texts.put(symbol, spellings.numbered(symbol.toString())));
    return Spellings.respelt(file, texts, types);
  }

  /** A name that an edit has made means what it does in the universe. */
  private boolean isHiddenBy(Symbol variable, Name name, Statement within) {
    Symbol symbol = types.symbol(name);
    return symbol == null
        ? name.line() == 0
        : !symbol.equals(variable)
            && !(symbol instanceof Symbol.Member
                || symbol instanceof Symbol.MethodName
                || symbol instanceof Symbol.Label)
            && !declared(within).contains(symbol);
  }
}
