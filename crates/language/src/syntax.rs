//! Walking through a message's syntax tree. The build script uses this file too.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

/// Returns each variable, reference and literal in `pattern`, including those that choose a form.
pub fn expressions<'a, 's>(pattern: &'a Pattern<&'s str>) -> Vec<&'a InlineExpression<&'s str>> {
    let inline = |placeable: &'a Expression<&'s str>| match placeable {
        Expression::Inline(inline) | Expression::Select { selector: inline, .. } => inline,
    };
    placeables(pattern).into_iter().map(inline).collect()
}

/// Returns what is inside each pair of braces in `pattern`, including the braces within its forms.
pub fn placeables<'a, 's>(pattern: &'a Pattern<&'s str>) -> Vec<&'a Expression<&'s str>> {
    let in_element = |element: &'a PatternElement<&'s str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression } => in_expression(expression),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression<'a, 's>(whole: &'a Expression<&'s str>) -> Vec<&'a Expression<&'s str>> {
    match whole {
        Expression::Inline(InlineExpression::Placeable { expression }) => in_expression(expression),
        Expression::Inline(_) => vec![whole],
        Expression::Select { variants, .. } => {
            let in_variants = variants.iter().flat_map(|variant| placeables(&variant.value));
            [whole].into_iter().chain(in_variants).collect()
        }
    }
}

pub fn variables<'s>(pattern: &Pattern<&'s str>) -> BTreeSet<&'s str> {
    let name = |expression: &InlineExpression<&'s str>| match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    };
    expressions(pattern).into_iter().filter_map(name).collect()
}
