/**
 * The points at which a recorder or a judge follows a run, limits it, and settles what Go leaves
 * open.
 */
package org.goconform.reference.hooks;
