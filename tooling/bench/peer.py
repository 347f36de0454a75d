"""The other side of the benchmark. Prints JSON for the scripts beside it."""

import json
import os
import pickle
import subprocess
import sys
import time


def timed(work):
    times = []
    while len(times) < 5 and sum(times) < 10_000:
        start = time.perf_counter()
        result = work()
        times.append(1000 * (time.perf_counter() - start))
    return sorted(times)[len(times) // 2], result


def arrays(folder, columns, checked):
    import numpy as np
    import sklearn
    from sklearn.decomposition import PCA
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis as LDA
    from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis as QDA
    from sklearn.model_selection import cross_val_score
    from sklearn.neighbors import NearestCentroid

    x = np.fromfile(f"{folder}/x").reshape(-1, int(columns))
    y = np.fromfile(f"{folder}/y", dtype=np.int32)
    times, answers = {}, {}
    learners = {"med": NearestCentroid, "lda": LDA, "qda": QDA}
    for name, learner in learners.items():
        times[f"{name} fit"], model = timed(lambda: learner().fit(x, y))
        times[f"{name} predict"], predicted = timed(lambda: model.predict(x))
        answers[name] = predicted[: int(checked)].tolist()
    for name, solvers in {"lda": ["lsqr", "eigen"], "qda": ["eigen"]}.items():
        others = [timed(lambda: learners[name](solver=solver).fit(x, y))[0] for solver in solvers]
        times[f"{name} fastest fit"] = min(times[f"{name} fit"], *others)
    times["compare"], scores = timed(lambda: [cross_val_score(learner(), x, y) for learner in learners.values()])
    answers["error rates"] = [1 - score.mean() for score in scores]
    times["pca fit"], pca = timed(lambda: PCA().fit(x))
    answers["eigenvalues"] = pca.explained_variance_.tolist()
    times["xtx"], _ = timed(lambda: x.T @ x)
    return {"times": times, "answers": answers, "versions": f"scikit-learn {sklearn.__version__}, NumPy {np.__version__}"}


def csv_to_model(source, target):
    import pandas as pd
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis as LDA

    table = pd.read_csv(source)
    model = LDA().fit(table.drop(columns="label"), table["label"])
    with open(target, "wb") as file:
        pickle.dump(model, file)
    with open(f"{target}.json", "w") as file:
        json.dump(model.means_.tolist(), file)


def process(*command):
    """Wall time and peak memory of a whole process, its threads included."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return {"ms": 1000 * (time.perf_counter() - start), "mib": usage.ru_maxrss / unit}


json.dump({"arrays": arrays, "csv": csv_to_model, "process": process}[sys.argv[1]](*sys.argv[2:]), sys.stdout)
