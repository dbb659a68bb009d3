package org.goconform.spec.profile;

import java.util.Collections;
import java.util.List;

/**
 * How an allocator rounds a request up. {@code append} gives the slice what the rounding leaves.
 *
 * @param sizes the sizes of small objects in bytes, ascending
 * @param pageBytes larger objects take a multiple of this
 * @param headerBytes what a small object with pointers gives up to a header
 * @param headerAboveBytes objects up to this size have no header
 */
public record SizeClasses(
    List<Long> sizes, long pageBytes, long headerBytes, long headerAboveBytes) {
  /** An allocator that gives just what it is asked for. */
  public static final SizeClasses NONE = new SizeClasses(List.of(), 1, 0, 0);

  /** The usable size of the object that a request for {@code bytes} gets. */
  public long roundUp(long bytes, boolean hasPointers) {
    if (sizes.isEmpty() || bytes > sizes.get(sizes.size() - 1) - headerBytes) {
      return (bytes + pageBytes - 1) / pageBytes * pageBytes;
    }
    long header = hasPointers && bytes > headerAboveBytes ? headerBytes : 0;
    int found = Collections.binarySearch(sizes, bytes + header);
    return sizes.get(found >= 0 ? found : -found - 1) - header;
  }
}
