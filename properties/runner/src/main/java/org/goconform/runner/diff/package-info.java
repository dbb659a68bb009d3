/** The same programs on two targets, with each difference classed. */
package org.goconform.runner.diff;
