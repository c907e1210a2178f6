"""Times one benchmark on a CSV file whose last column is the outcome, and prints JSON.

Usage: peers.py FILE BENCHMARK SETTINGS. Arrays are converted beforehand to the form that each library uses inside.
"""

import json
import resource
import statistics
import sys
import time
import warnings

import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

path, benchmark_name, settings = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
frame = pd.read_csv(path)
features, outcome = frame.iloc[:, :-1].to_numpy(dtype=float), frame.iloc[:, -1].to_numpy()
features_float32 = np.asfortranarray(features, dtype=np.float32)


def time_task(run, run_count=5):
    """The result of `run`, and its median time in milliseconds."""
    seconds = []
    for _ in range(run_count):
        start = time.perf_counter()
        result = run()
        seconds.append(time.perf_counter() - start)
    return result, 1000 * statistics.median(seconds)


def compute_held_out_loss(model):
    held_out = pd.read_csv(settings["heldOut"])
    return metrics.log_loss(held_out.iloc[:, -1], model.predict_proba(held_out.iloc[:, :-1].to_numpy(dtype=float)))


def bench_tree():
    model = DecisionTreeClassifier(max_depth=settings["maxDepth"], criterion=settings.get("criterion", "gini"), random_state=0)
    ms = time_task(lambda: model.fit(features_float32, outcome))[1]
    return {"ms": ms, "answer": model.score(features_float32, outcome), "readMs": time_task(lambda: pd.read_csv(path))[1]}


def bench_lightgbm():
    import lightgbm

    depth = settings["maxDepth"]
    params = {"objective": "regression", "max_depth": depth, "num_leaves": 2**depth, "learning_rate": 1, "min_data_in_leaf": 1}
    train = lambda: lightgbm.train({**params, "num_threads": 1, "verbose": -1}, lightgbm.Dataset(features_float32, outcome), 1)
    model, ms = time_task(train)
    return {"ms": ms, "answer": np.mean((model.predict(features_float32) > 0.5) == outcome)}


def bench_forest():
    model = RandomForestClassifier(100, min_samples_leaf=5, random_state=0)
    return {"ms": time_task(lambda: model.fit(features_float32, outcome), 1)[1], "answer": compute_held_out_loss(model)}


def bench_logistic():
    """The faster of its two solvers for such a table."""
    fits = [time_task(lambda: LogisticRegression(C=np.inf, solver=solver, tol=1e-6, max_iter=5000).fit(features, outcome), 3) for solver in ("newton-cholesky", "lbfgs")]
    model, ms = min(fits, key=lambda fit: fit[1])
    return {"ms": ms, "answer": metrics.log_loss(outcome, model.predict_proba(features))}


def bench_network():
    """With the fewest passes that come within 0.002 of our held-out loss, or else its best."""
    warnings.simplefilter("ignore")
    for epochs in (1, 2, 3, 5, 8, 12, 20, 30, 50):
        model = make_pipeline(StandardScaler(), MLPClassifier((16,), max_iter=epochs, learning_rate_init=0.003, random_state=0))
        ms = time_task(lambda: model.fit(features_float32, outcome), 1)[1]
        if (loss := compute_held_out_loss(model)) <= settings["loss"] + 0.002:
            break
    return {"ms": ms, "answer": loss}


def bench_audit_numpy():
    group, score = frame["x8"].to_numpy(), frame["x0"].to_numpy()

    def compute_rates():
        decision = score >= 0
        parts = [(decision[group == value], outcome[group == value] == 1) for value in np.unique(group)]
        return [[selected.mean(), selected[truth].mean(), selected[~truth].mean(), truth[selected].mean()] for selected, truth in parts]

    group_rates, ms = time_task(compute_rates, 21)
    return {"ms": ms, "answer": group_rates[0][2]}


def bench_audit_pandas():
    """scikit-learn's metrics on each group of a data frame, and on everyone."""
    table = pd.DataFrame({"group": frame["x8"], "truth": outcome, "yes": (frame["x0"] >= 0).astype(int)})

    def compute_rates(part):
        label_pair = part["truth"], part["yes"]
        false_positives = metrics.confusion_matrix(*label_pair, normalize="true")[0, 1]
        return pd.Series([part["yes"].mean(), metrics.recall_score(*label_pair), false_positives, metrics.precision_score(*label_pair)])

    (group_rates, _), ms = time_task(lambda: (table.groupby("group").apply(compute_rates), compute_rates(table)))
    return {"ms": ms, "answer": group_rates.iloc[0, 2]}


def bench_curves():
    group, score = frame["x8"].to_numpy(), frame["x0"].to_numpy()
    compute_auc = lambda *part: (metrics.roc_curve(*part), metrics.roc_auc_score(*part))[1]
    aucs, ms = time_task(lambda: [compute_auc(outcome[group == value], score[group == value]) for value in np.unique(group)])
    return {"ms": ms, "answer": aucs[0]}


def bench_em():
    """The daily forecast on a table of records by day and block, with the engine's window, steps and warm start."""
    counts, window = frame.to_numpy(dtype=float).T, 180
    ages = np.subtract.outer(np.arange(window + 1), np.arange(window)).clip(0)

    def compute_kernel(offspring, decay):
        return offspring * np.expm1(decay) * np.exp(-decay * ages) * (ages > 0)

    def fit_year():
        background, offspring, decay = np.ones(len(counts)), 0.1, 0.5
        for day in range(counts.shape[1] - window + 1):
            records = counts[:, day : day + window]
            background, offspring = np.maximum(background, 1e-6), max(offspring, 1e-4)
            for _ in range(3 if day else 500):
                kernel = compute_kernel(offspring, decay)[:window]
                excited = records @ kernel.T
                share = records / (background[:, None] + excited)
                triggered, delay = (share * excited).sum(), (share * (records @ (kernel * ages[:window]).T)).sum()
                previous = offspring, decay
                background, offspring = background * share.sum(axis=1) / window, triggered / records.sum()
                decay = -np.log1p(-1 / max(delay / triggered, 1.01))
                if abs(offspring - previous[0]) + previous[0] * abs(decay / previous[1] - 1) < 1e-4:
                    break
            forecast = background + records @ compute_kernel(offspring, decay)[window]
        return forecast

    forecast, ms = time_task(fit_year, 3)
    return {"ms": ms, "answer": forecast[settings["block"]]}


result = globals()[f"bench_{benchmark_name}"]()
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
print(json.dumps({**result, "megabytes": peak}))
