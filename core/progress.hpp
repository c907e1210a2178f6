#pragma once

namespace biaslab {

/// Receives the completed fraction of a long-running task. It may throw, which cancels the task.
inline void (*progressListener)(double share) = nullptr;

/// During this object's lifetime, the work that reports progress is part `index` of `count` equal parts of
/// the whole.
class ProgressPart {
 public:
  ProgressPart(double index, double count) : outer_(current) {
    current = {current.start + current.size * index / count, current.size / count};
  }
  ProgressPart(const ProgressPart&) = delete;
  ProgressPart& operator=(const ProgressPart&) = delete;
  ~ProgressPart() { current = outer_; }

  static double getOverallShare(double share) { return current.start + current.size * share; }

 private:
  struct Span {
    double start;
    double size;
  };
  static inline Span current{0, 1};
  Span outer_;
};

inline void reportProgress(double done, double total) {
  if (progressListener != nullptr) progressListener(ProgressPart::getOverallShare(done / total));
}

}  // namespace biaslab
