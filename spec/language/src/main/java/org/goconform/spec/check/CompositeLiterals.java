package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.ir.Expr;
import org.goconform.spec.ir.Expr.Composite.Element;
import org.goconform.spec.syntax.Kind;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** Array, slice, struct and map literals. */
final class CompositeLiterals {
  private final Checker checker;
  private final Context context;

  CompositeLiterals(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Expr literal(Node node) {
    Node type = node.child(0);
    if (type.is(Kind.ARRAY_TYPE) && type.child(0).is(Kind.ELLIPSIS)) {
      Type element = checker.types.type(type.child(1));
      List<Element> elements = elements(node, element, context.word.maxInt());
      return new Expr.Composite(backingArray(node, element, elements), elements);
    }
    return literal(node, checker.types.type(type));
  }

  private Expr literal(Node node, Type type) {
    Type underlying = type.underlying();
    if (underlying instanceof SliceType slice) {
      List<Element> elements = elements(node, slice.element(), context.word.maxInt());
      if (node.from(1).stream().anyMatch(item -> item.is(Kind.KEYED))) {
        backingArray(node, slice.element(), elements);
      }
      return new Expr.Composite(type, elements);
    }
    if (underlying instanceof ArrayType array) {
      return new Expr.Composite(type, elements(node, array.element(), array.length()));
    }
    if (underlying instanceof StructType struct) {
      return new Expr.Composite(type, fields(node, struct));
    }
    if (underlying instanceof MapType map) {
      return new Expr.MapLiteral(type, entries(node, map));
    }
    throw context.error(node, "invalid composite literal type %s", type);
  }

  private Type backingArray(Node node, Type element, List<Element> elements) {
    long length = 0;
    for (Element each : elements) {
      length = Math.max(length, each.position() + 1);
    }
    return checker.types.validated(new ArrayType(length, element), node);
  }

  private List<Element> elements(Node node, Type type, long length) {
    List<Element> elements = new ArrayList<>(node.children().size());
    boolean keyed = false;
    long position = 0;
    for (Node item : node.from(1)) {
      if (item.is(Kind.KEYED)) {
        keyed = true;
        position = checker.indexes.constant(item.child(0), "index");
      }
      if (position >= length) {
        throw context.error(item, "index %d is out of bounds (>= %d)", position, length);
      }
      elements.add(new Element(position++, element(valueOf(item), type)));
    }
    if (keyed) {
      refuseDuplicates(node, elements);
    }
    return elements;
  }

  private List<Element> fields(Node node, StructType struct) {
    List<Node> items = node.from(1);
    boolean keyed = items.isEmpty() || items.get(0).is(Kind.KEYED);
    if (!keyed && items.size() != struct.fields().size()) {
      String amount = items.size() < struct.fields().size() ? "few" : "many";
      throw context.error(node, "too %s values in struct literal", amount);
    }
    List<Element> elements = new ArrayList<>(items.size());
    for (Node item : items) {
      if (item.is(Kind.KEYED) != keyed) {
        throw context.error(item, "mixture of field:value and value elements in struct literal");
      }
      int position = keyed ? checker.expressions.position(struct, item.child(0)) : elements.size();
      Type type = struct.fields().get(position).type();
      if (isElided(valueOf(item))) {
        throw context.error(item, "missing type in composite literal");
      }
      elements.add(new Element(position, checker.expressions.assigned(valueOf(item), type)));
    }
    if (keyed) {
      refuseDuplicates(node, elements);
    }
    return elements;
  }

  private void refuseDuplicates(Node node, List<Element> elements) {
    Set<Long> taken = new HashSet<>();
    for (int i = 0; i < elements.size(); i++) {
      if (!taken.add(elements.get(i).position())) {
        throw context.error(node.child(i + 1), "duplicate index or field in composite literal");
      }
    }
  }

  private List<Expr.MapLiteral.Entry> entries(Node node, MapType map) {
    List<Expr.MapLiteral.Entry> entries = new ArrayList<>(node.children().size());
    DistinctConstants keys = new DistinctConstants(checker, map.key());
    for (Node item : node.from(1)) {
      if (!item.is(Kind.KEYED)) {
        throw context.error(item, "missing key in map literal");
      }
      Operand key = operand(item.child(0), map.key());
      if (keys.repeats(key)) {
        throw context.error(item, "duplicate key %s in map literal", item.child(0));
      }
      entries.add(
          new Expr.MapLiteral.Entry(
              checker.conversions.assign(key, map.key()), element(item.child(1), map.element())));
    }
    return entries;
  }

  private Expr element(Node node, Type type) {
    return checker.conversions.assign(operand(node, type), type);
  }

  /** An element or a key, where a literal may leave out its type, or {@code &} and its type. */
  private Operand operand(Node node, Type type) {
    if (!isElided(node)) {
      return checker.expressions.operand(node);
    }
    context.descend(node);
    Expr literal =
        type.underlying() instanceof PointerType pointer
            ? new Expr.New(type, literal(node, pointer.base()))
            : literal(node, type);
    context.ascend();
    return Operand.of(node, literal);
  }

  private static boolean isElided(Node node) {
    return node.is(Kind.COMPOSITE) && !node.child(0).isPresent();
  }

  private static Node valueOf(Node item) {
    return item.is(Kind.KEYED) ? item.child(1) : item;
  }
}
