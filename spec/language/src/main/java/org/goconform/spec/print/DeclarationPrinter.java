package org.goconform.spec.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Declaration.Const;
import org.goconform.spec.syntax.Declaration.Group;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Binary;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Field;

/** Writes declarations of variables, constants and types. */
record DeclarationPrinter(ExpressionPrinter expressions)
    implements Declaration.DeclarationVisitor<String> {
  /** One line of a declaration. A part that is left out is empty. */
  private record Row(String names, String type, String values) {
    List<String> cells(boolean typeColumn) {
      List<String> cells = new ArrayList<>(List.of(names));
      if (typeColumn || !type.isEmpty()) {
        cells.add(type);
      }
      if (!values.isEmpty()) {
        cells.add("= " + values);
      }
      return cells;
    }
  }

  @Override
  public String variables(Var node) {
    return "var " + String.join(" ", row(node).cells(false));
  }

  @Override
  public String constants(Const node) {
    return "const " + String.join(" ", row(node).cells(false));
  }

  @Override
  public String typeSpec(TypeSpec node) {
    return "type " + String.join(" ", row(node).cells(false));
  }

  @Override
  public String group(Group node) {
    String indent = expressions.indent();
    DeclarationPrinter inner =
        new DeclarationPrinter(new ExpressionPrinter(indent + "\t", false, 1));
    List<Row> members = node.members().stream().map(inner::row).toList();
    List<List<String>> rows = new ArrayList<>();
    for (int start = 0; start < members.size(); ) {
      // Neighbours with values share a column for types if any of them has a type.
      int end = start + 1;
      while (end < members.size()
          && !members.get(start).values().isEmpty()
          && !members.get(end).values().isEmpty()) {
        end++;
      }
      List<Row> run = members.subList(start, end);
      boolean typed = run.stream().anyMatch(member -> !member.type().isEmpty());
      run.forEach(member -> rows.add(member.cells(typed)));
      start = end;
    }
    return node.keyword().name().toLowerCase(Locale.ROOT)
        + " "
        + (rows.isEmpty() ? "()" : Columns.between("(", rows, indent, ")"));
  }

  private Row row(Declaration member) {
    if (member instanceof TypeSpec spec) {
      return new Row(
          spec.name().text() + typeParameters(spec),
          (spec.alias() ? "= " : "") + expressions.print(spec.type()),
          "");
    }
    Declaration.ValueSpec spec = (Declaration.ValueSpec) member;
    return new Row(
        expressions.list(spec.names()),
        expressions.print(spec.type()),
        expressions.list(spec.values()));
  }

  /** A comma keeps {@code [P *C]} from being read as the length of an array. */
  private String typeParameters(TypeSpec spec) {
    List<Field> list = spec.typeParameters();
    boolean ambiguous =
        list.size() == 1 && list.get(0).names().size() == 1 && readsAsProduct(list.get(0).type());
    return expressions.typeParameters(list, ambiguous ? "," : "");
  }

  private static boolean readsAsProduct(Expression constraint) {
    return constraint instanceof Binary union
        ? readsAsProduct(union.left()) && !union.right().isSurelyType()
        : constraint instanceof Unary && !constraint.isSurelyType();
  }
}
