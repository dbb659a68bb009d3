package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.Const;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.TopLevel;
import org.goconform.spec.types.StructType;
import org.jspecify.annotations.Nullable;

/** Edits that do away with a variable or with its declaration. */
record VariableEdits(SourceFile file, TypeInfo types) {
  /** Makes a {@code var}, alone or with the first assignment to it, into a {@code :=}. */
  List<Edit> mergers() {
    List<Edit> edits = new ArrayList<>();
    List<Assignment> assignments = Trees.find(file, Assignment.class, each -> !each.declares());
    for (Statement declaration : file.find(Statement.class)) {
      Binding binding = Binding.declaring(declaration).orElse(null);
      if (binding == null) {
        continue;
      }
      if (declaration instanceof Var && !binding.values().isEmpty()) {
        edits.add(Edit.replacing(declaration, declaring(declaration)));
      }
      List<?> declared = symbols(binding.targets());
      assignments.stream()
          .filter(each -> !declared.contains(null) && symbols(each.targets()).equals(declared))
          .findFirst()
          .ifPresent(
              first -> edits.add(Edit.replacing(first, declaring(first)).remove(declaration)));
    }
    return edits;
  }

  /** Moves a global that only one function uses to the start of that function. */
  List<Edit> localisations() {
    List<Edit> edits = new ArrayList<>();
    for (TopLevel declaration : file.declarations()) {
      if (declaration instanceof Var global && global.names().size() == 1) {
        Symbol symbol = types.symbol(global.names().get(0));
        List<FunctionDeclaration> users =
            Trees.find(
                file,
                FunctionDeclaration.class,
                it -> !Trees.mentions(it, symbol, types).isEmpty());
        if (users.size() == 1) {
          Statement first = users.get(0).body().statements().stream().findFirst().orElse(null);
          if (first != null) {
            Var local = new Var(Site.NONE, global.names(), global.type(), global.values());
            edits.add(new Edit().remove(global).splice(first, List.of(local, first)));
          }
        }
      }
    }
    return edits;
  }

  private static Assignment declaring(Statement statement) {
    return Binding.of(statement).orElseThrow().asAssignment(true);
  }

  private List<?> symbols(List<? extends Expression> targets) {
    return targets.stream().map(target -> Trees.symbol(target, types)).toList();
  }

  /** Takes the number off a name, which it may have got in a clash that is long gone. */
  List<Edit> renamings() {
    List<Name> names = file.find(Name.class);
    Set<String> taken =
        names.stream().map(Name::text).collect(Collectors.toCollection(HashSet::new));
    List<Edit> edits = new ArrayList<>();
    for (Name name : names) {
      if (Spellings.isNumbered(name)
          && types.declares(name)
          && types.symbol(name) instanceof Symbol.Var variable) {
        String stem = name.text().replaceAll("\\d+$", "");
        if (taken.add(stem)) {
          Edit edit = new Edit();
          Trees.mentions(file, variable, types)
              .forEach(use -> edit.replace(use, new Name(use.site(), stem)));
          edits.add(edit);
        }
      }
    }
    return edits;
  }

  /** Puts a variable's first value in the place of its one use, or a literal or a name in all. */
  List<Edit> substitutions(boolean onlyPlainValues) {
    List<Edit> edits = new ArrayList<>();
    for (Node scope : Trees.scopes(file)) {
      for (Node declaration : scope.parts()) {
        if (declaration instanceof Const constant) {
          substitution(constant, constant.names(), constant.values(), onlyPlainValues)
              .ifPresent(edits::add);
        }
        Binding.declaring(declaration)
            .flatMap(it -> substitution(declaration, it.names(), it.values(), onlyPlainValues))
            .ifPresent(edits::add);
      }
    }
    return edits;
  }

  private Optional<Edit> substitution(
      Node declaration, List<Name> names, List<Expression> values, boolean onlyPlainValues) {
    if (names.size() != 1) {
      return Optional.empty();
    }
    Symbol symbol = types.symbol(names.get(0));
    Expression value =
        values.isEmpty() && symbol instanceof Symbol.Var variable
            ? Build.zero(variable.type())
            : values.stream().findFirst().orElse(Build.blank());
    List<Name> uses =
        Trees.mentions(file, symbol, types).stream().filter(use -> !types.declares(use)).toList();
    if (Trees.isLeaf(value) || (uses.size() == 1 && !onlyPlainValues)) {
      return Optional.of(new Edit().remove(declaration).replaceAll(uses, value));
    }
    return value instanceof Composite literal
            && Trees.shape(literal, types) instanceof StructType struct
            && !onlyPlainValues
        ? Optional.of(fieldByField(symbol, literal, struct).remove(declaration))
        : Optional.empty();
  }

  /** Puts what a struct literal gives each field where that field of its variable is read. */
  private Edit fieldByField(@Nullable Symbol variable, Composite literal, StructType struct) {
    Edit edit = new Edit();
    for (Selector use : file.find(Selector.class)) {
      if (Objects.equals(variable, Trees.symbol(use.operand(), types))
          && types.symbol(use.name()) instanceof Symbol.Member member
          && member.struct().equals(struct)) {
        StructType.Field field = struct.fields().get(member.position());
        edit.replace(
            use,
            Trees.element(literal, member.position(), field.name())
                .map(Element::value)
                .orElse(Build.zero(field.type())));
      }
    }
    return edit;
  }
}
