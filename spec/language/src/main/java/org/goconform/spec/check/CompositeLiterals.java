package org.goconform.spec.check;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.goconform.spec.syntax.Element;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Composite;
import org.goconform.spec.syntax.SourceError;
import org.goconform.spec.syntax.TypeLiteral.ArrayOf;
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

  Type literal(Composite node) {
    Expression written = node.type();
    if (written == null) {
      throw context.error(node, "missing type in composite literal");
    }
    if (written instanceof ArrayOf open && open.length() == null) {
      return context.found.hasType(open, backingArray(node, checker.types.type(open.element())));
    }
    Type type = checker.types.type(written);
    contents(node, type);
    return type;
  }

  private void contents(Composite node, Type type) {
    Type underlying = type.core();
    if (underlying instanceof SliceType slice) {
      backingArray(node, slice.element());
    } else if (underlying instanceof ArrayType array) {
      elements(node, array.element(), array.length());
    } else if (underlying instanceof StructType struct) {
      fields(node, type, struct);
    } else if (underlying instanceof MapType map) {
      entries(node, map);
    } else {
      throw context.error(node, "invalid composite literal type %s", type);
    }
  }

  /** Checks the elements, and gives the shortest array that holds them. */
  private Type backingArray(Composite node, Type element) {
    long length = elements(node, element, context.word.maxInt());
    context.measured((double) length);
    Type array = new ArrayType(length, element);
    boolean modest = length == node.elements().size() && !(node.type() instanceof ArrayOf);
    return modest ? array : checker.types.validated(array, node);
  }

  /** Gives the position after the highest that has an element. */
  private long elements(Composite node, Type type, long length) {
    Set<Long> taken = null;
    long position = 0;
    long end = 0;
    for (Element element : node.elements()) {
      if (element.key() != null) {
        taken =
            taken != null
                ? taken
                : LongStream.range(0, end).boxed().collect(Collectors.toCollection(HashSet::new));
        position = checker.indexes.constant(element.key(), "index");
      }
      if (position >= length) {
        throw context.error(element, "index %d is out of bounds (>= %d)", position, length);
      }
      checker.conversions.assign(operand(element.value(), type), type);
      if (taken != null && !taken.add(position)) {
        throw duplicate(element);
      }
      end = Math.max(end, ++position);
    }
    return end;
  }

  private void fields(Composite node, Type type, StructType struct) {
    List<Element> elements = node.elements();
    boolean keyed = elements.isEmpty() || elements.get(0).key() != null;
    if (!keyed && elements.size() != struct.fields().size()) {
      String amount = elements.size() < struct.fields().size() ? "few" : "many";
      throw context.error(node, "too %s values in struct literal", amount);
    }
    BitSet taken = new BitSet();
    for (int i = 0; i < elements.size(); i++) {
      Element element = elements.get(i);
      if ((element.key() != null) != keyed) {
        throw context.error(element, "mixture of field:value and value elements in struct literal");
      }
      int position =
          element.key() == null ? i : checker.selectors.position(type, struct, element.key());
      String name = struct.fields().get(position).name();
      if (name.contains(".") && !name.startsWith(context.packageName + ".")) {
        throw context.error(element, "implicit assignment to an unexported field of %s", type);
      }
      checker.expressions.assigned(element.value(), struct.fields().get(position).type());
      if (taken.get(position)) {
        throw duplicate(element);
      }
      taken.set(position);
    }
  }

  private SourceError duplicate(Element element) {
    return context.error(element, "duplicate index or field in composite literal");
  }

  private void entries(Composite node, MapType map) {
    DistinctConstants keys = new DistinctConstants(checker, map.key());
    for (Element element : node.elements()) {
      if (element.key() == null) {
        throw context.error(element, "missing key in map literal");
      }
      Operand key = operand(element.key(), map.key());
      if (keys.repeats(key)) {
        throw context.error(element, "duplicate key %s in map literal", element.key());
      }
      checker.conversions.assign(key, map.key());
      checker.conversions.assign(operand(element.value(), map.element()), map.element());
    }
  }

  /** An element or a key, where a literal may leave out its type, or {@code &} and its type. */
  private Operand operand(Expression node, Type type) {
    if (!(node instanceof Composite elided) || elided.type() != null) {
      return checker.expressions.operand(node);
    }
    context.descend(node);
    contents(elided, type.core() instanceof PointerType pointer ? pointer.base() : type);
    context.ascend();
    return context.found.keep(Operand.of(node, type));
  }
}
