/** Known failures of a target, which keep a run green until something changes. */
package org.goconform.runner.expect;
