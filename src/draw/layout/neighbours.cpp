#include "draw/layout/neighbours.h"

namespace broadside {
namespace {

// Where it would be on a screen that is high enough for everything.
Rect unrolled(const Layout::Node& node, const Layout::ScrollArea& area) {
  if (node.scrolls) return node.box.moved({0, area.offset});
  return node.box.top >= area.box.bottom() ? node.box.moved({0, area.most}) : node.box;
}

}  // namespace

std::vector<const Layout::Node*> focus_order(const Layout& layout) {
  std::vector<const Layout::Node*> order;
  for (const Layout::Node& node : layout.nodes()) {
    if (node.target.takes_focus()) order.push_back(&node);
  }
  return order;
}

const Layout::Node* neighbour(const Layout& layout, const Layout::Node& from, Vec way) {
  const Rect start = unrolled(from, layout.scroll_area());
  const Vec across{way.y, way.x};
  const Layout::Node* best = nullptr;
  double least = 0;
  for (const Layout::Node* node : focus_order(layout)) {
    const Rect to = unrolled(*node, layout.scroll_area());
    const Vec arrival = to.nearest(start.center());
    const Vec gap = arrival - start.nearest(arrival);
    if (dot(gap, way) <= 0) continue;
    // Up and Down skip no row, however far to the side its targets are.
    const double aside = std::abs(dot(gap, across)) * (way.y == 0 ? 4 : 0.04);
    const double cost =
        dot(gap, way) + aside + 0.001 * std::abs(dot(to.center() - start.center(), across));
    if (best != nullptr && cost >= least) continue;
    best = node;
    least = cost;
  }
  return best;
}

}  // namespace broadside
