package org.goconform.guest.driver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.goconform.guest.images.Images;
import org.goconform.guest.machine.Machine;
import org.goconform.guest.machine.Sh4Machine;
import org.goconform.sh4.Image;
import org.junit.jupiter.api.Test;

/** What the host composes for a type off the menu must be what gccgo emits for one on it. */
class DescriptorsTest {
  private final Machine machine = new Sh4Machine(Image.of(Images.bundled()));
  private final Driver driver = new Driver(machine);
  private final Descriptors descriptors =
      new Descriptors(driver, new Statics(machine, driver.regions().statics()));

  @Test
  void composedArraysAndStructsMatchTheCompilers() {
    List<GuestType> aggregates =
        driver.menu().elements().values().stream()
            .filter(type -> type.kind().isAggregate())
            .toList();

    assertThat(aggregates).hasSizeGreaterThan(15);
    for (GuestType compiled : aggregates) {
      int composed = descriptors.compose(compiled.shape());
      assertThat(describe(composed))
          .as(compiled.shape().signature())
          .isEqualTo(describe(compiled.descriptor()));
      assertThat(function(composed + Abi.EQUAL))
          .isEqualTo(function(compiled.descriptor() + Abi.EQUAL));
    }
  }

  @Test
  void composedMapsMatchTheCompilers() {
    assertThat(driver.menu().maps()).hasSizeGreaterThan(30);
    driver
        .menu()
        .maps()
        .forEach(
            (signature, compiled) -> {
              int composed =
                  descriptors.composeMap(
                      descriptors.of(compiled.key()), descriptors.of(compiled.element()));
              assertThat(describeMap(composed))
                  .as(signature)
                  .isEqualTo(describeMap(compiled.descriptor()));
            });
  }

  /** An archive contributes only the hashers that the compiled driver refers to. */
  @Test
  void everyKeyWithoutPartsIsOnTheMenu() {
    GuestType element = driver.menu().leaf(Kind.INT32);

    for (GuestType key : driver.menu().elements().values()) {
      if (key.shape().is(Shape.Property.COMPARABLE) && !key.kind().isAggregate()) {
        assertThat(driver.menu().maps()).containsKey(Menu.signature(key.shape(), element.shape()));
      }
    }
  }

  private List<Object> describeMap(int at) {
    return List.of(
        describe(at),
        describe(machine.read32(at + Abi.MAP_BUCKET)),
        function(at + Abi.MAP_HASHER),
        machine.read32(at + Abi.MAP_KEY_SIZE),
        machine.read32(at + Abi.MAP_FLAGS));
  }

  private List<Object> describe(int at) {
    int pointerBytes = machine.read32(at + Abi.POINTER_BYTES);
    int words = pointerBytes / Abi.WORD;
    BitSet pointers =
        BitSet.valueOf(machine.read(machine.read32(at + Abi.POINTER_MASK), (words + 7) / 8));
    List<Object> facts =
        new ArrayList<>(
            List.of(
                machine.read32(at + Abi.SIZE),
                pointerBytes,
                Integer.toHexString(machine.read32(at + Abi.FLAGS)),
                pointers,
                machine.read32(at + Abi.EQUAL) != 0));
    if ((machine.read8(at + Abi.KIND) & Abi.KIND_MASK) == Kind.STRUCT.number()) {
      for (int i = 0; i < machine.read32(at + Abi.FIELD_COUNT); i++) {
        int field = machine.read32(at + Abi.FIELDS) + i * Abi.FIELD_BYTES;
        facts.add(machine.read32(field + Abi.FIELD_DOUBLED_OFFSET));
      }
    }
    return facts;
  }

  /** A function of the runtime's by name; one written for the type has no name that could match. */
  private String function(int field) {
    return machine
        .symbolAt(machine.read32(field))
        .filter(name -> name.startsWith("runtime."))
        .orElse("its own");
  }
}
